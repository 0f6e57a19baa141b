// Adds players to the map, moves them, and takes their lives.

import { LASTING_ITEMS } from '../setup/tables.ts';
import type { Heading } from '../state/headings.ts';
import {
  Enemy,
  has,
  Mover,
  Party,
  Player,
  playerAt,
  scoreAt,
  Tile,
  vulnerableFromAt,
} from '../state/layout.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withoutSeat, withSeat } from '../state/seats.ts';
import {
  cellOfSeat,
  flameOn,
  hasEnemies,
  invulnerableTicksOf,
  isBossAlive,
  ownerTicksOf,
  type State,
} from '../state/state.ts';
import type { Carry } from '../types.ts';
import { headingIn } from './actions.ts';
import { isUnderBoss } from './boss.ts';
import { type Events, eventAt } from './events.ts';
import { continueMove, headingTaken, placeMover, startMove, turnBack } from './movement.ts';
import { giveLastingItem } from './power-ups.ts';

/** Puts a seat's player on a cell, by default with the stats that the options give it. */
export function addPlayer(
  state: State,
  seat: number,
  cell: number,
  stats: Omit<Carry, 'score' | 'kick'> & Partial<Carry> = state.setup.config.carry?.[seat] ??
    state.setup.rules,
): void {
  const { data, words } = state;
  const player = playerAt(seat);
  placeMover(state, player, cell, stats.moveTicks);
  data[player + Player.Lives] = stats.lives;
  data[player + Player.Bombs] = stats.bombs;
  data[player + Player.BombsLeft] = stats.bombs;
  data[player + Player.Range] = stats.range;
  words[scoreAt(seat)] = stats.score ?? 0;
  state.seatsWithBombs = withSeat(state.seatsWithBombs, seat);
  if (stats.kick) state.seatsWithKick = withSeat(state.seatsWithKick, seat);
  for (let index = 0; state.setup.isParty && index < LASTING_ITEMS.length; index++) {
    if (stats[LASTING_ITEMS[index]]) giveLastingItem(state, seat, index);
  }
  if (stats.lives > 0) state.aliveSeats = withSeat(state.aliveSeats, seat);
}

/** Moves players to whom no party rule applies. Returns the flags of the tiles that they end on. */
export function movePlayers(state: State, seats: number, headings: number): Tile {
  const { data, tiles } = state;
  let tileFlags = Tile.Floor;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const player = playerAt(seat);
    const heading = headingIn(headings, seat);
    const cell =
      data[player + Mover.Offset] !== 0
        ? steerMove(state, player, heading, Tile.Obstacles)
        : startMove(state, player, heading, data[player + Mover.MoveTicks], Tile.Obstacles);
    tileFlags |= tiles[cell];
  }
  return tileFlags;
}

/**
 * Spends a tick of a player's move that is under way. The opposite heading turns it back. Returns the
 * cell that it is then on.
 */
export function steerMove(state: State, player: number, heading: Heading, obstacles: Tile): number {
  const facing = state.data[player + Mover.Facing];
  if (headingTaken(facing, heading) !== facing) turnBack(state, player);
  continueMove(state, player, obstacles);
  return state.data[player + Mover.Cell];
}

export function resignPlayers(state: State, resigners: number, events: Events): void {
  for (let rest = resigners & state.aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    hit(state, firstSeat(rest), 0, events, true);
  }
  state.aliveSeats &= ~resigners;
}

/** Returns the seats that are still in. */
export function hurtPlayers(state: State, events: Events): number {
  const { data, tiles } = state;
  const hasBoss = state.setup.isParty && isBossAlive(state);
  const areEnemiesLeft = hasEnemies(state);
  let survivors = state.aliveSeats;
  for (let rest = survivors; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const player = playerAt(seat);
    const tile = tiles[data[player + Mover.Cell]];
    if (has(tile, Tile.Wall)) {
      hit(state, seat, 0, events);
    } else if (
      (has(tile, Tile.Flame) && isFlameHarmful(state, seat)) ||
      (areEnemiesLeft && meetsEnemy(state, player)) ||
      (hasBoss && isUnderBoss(state, data[player + Mover.Cell]))
    ) {
      if (invulnerableTicksOf(state, seat) === 0) hurt(state, seat, events);
    } else continue;
    if (data[player + Player.Lives] === 0) survivors = withoutSeat(survivors, seat);
  }
  return survivors;
}

/** Without friendly fire, a flame is harmless if only the player's teammates have a part in it. */
function isFlameHarmful(state: State, seat: number): boolean {
  const { rules, sides, ownerCount } = state.setup;
  if (rules.friendlyFire !== false) return true;
  const flame = flameOn(state, cellOfSeat(state, seat));
  const teammates = withoutSeat(sides[seat], seat);
  for (let owner = 0; owner < ownerCount; owner++) {
    if (!hasSeat(teammates, owner) && ownerTicksOf(state, flame, owner) > 0) return true;
  }
  return false;
}

function meetsEnemy({ data, enemiesEnd, setup }: State, player: number): boolean {
  for (let enemy = setup.enemiesStart; enemy < enemiesEnd; enemy += Enemy.Size) {
    const cell = data[enemy + Mover.Cell];
    if (cell === data[player + Mover.Cell]) return true;
    const swapped =
      cell === data[player + Mover.LastCell] &&
      data[enemy + Mover.LastCell] === data[player + Mover.Cell];
    if (swapped) return true;
  }
  return false;
}

/** Takes the player's mount if it has one, and otherwise a life. */
function hurt(state: State, seat: number, events: Events): void {
  const { data, words, party, setup } = state;
  if (setup.isParty && hasSeat(party[Party.Mount], seat)) {
    party[Party.Mount] = withoutSeat(party[Party.Mount], seat);
    words[vulnerableFromAt(seat)] = state.tick + setup.rules.invulnerableTicks;
    events?.push({ type: 'mount-lost', ...eventAt(state, cellOfSeat(state, seat)), seat });
  } else {
    hit(state, seat, data[playerAt(seat) + Player.Lives] - 1, events);
  }
}

function hit(state: State, seat: number, lives: number, events: Events, resigned?: true): void {
  const { data, words, setup } = state;
  const player = playerAt(seat);
  const cell = data[player + Mover.Cell];
  data[player + Player.Lives] = lives;
  words[vulnerableFromAt(seat)] = lives > 0 ? state.tick + setup.rules.invulnerableTicks : 0;
  events?.push({ type: 'player-hit', ...eventAt(state, cell), seat, lives });
  if (lives === 0)
    events?.push({
      type: 'player-out',
      ...eventAt(state, cell),
      seat,
      ...(resigned && { resigned }),
    });
}
