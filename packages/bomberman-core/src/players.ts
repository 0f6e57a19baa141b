import { headingIn } from './actions.ts';
import { at, type Events } from './events.ts';
import { Enemy, has, Mover, Player, playerAt, Start, Tile, Word } from './layout.ts';
import { placeMover, setOff, walkOn } from './mover.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withSeat } from './seats.ts';
import type { State } from './state.ts';
import type { Carry } from './types.ts';

/** Puts a seat's player on its start, with what the options give it. */
export function addPlayer(state: State, seat: number, cell: number): void {
  const { config, rules } = state.setup;
  equipPlayer(state, seat, cell, config.carry?.[seat] ?? rules);
}

export function equipPlayer(
  state: State,
  seat: number,
  cell: number,
  kit: Omit<Carry, 'score' | 'kick'> & Partial<Carry>,
): void {
  const { data, words } = state;
  const player = playerAt(seat);
  placeMover(state, player, cell, kit.moveTicks);
  data[player + Player.Lives] = kit.lives;
  data[player + Player.Bombs] = kit.bombs;
  data[player + Player.BombsLeft] = kit.bombs;
  data[player + Player.Range] = kit.range;
  words[Word.VulnerableFrom + seat] = 0;
  words[Word.Scores + seat] = kit.score ?? 0;
  state.seatsArmed = withSeat(state.seatsArmed, seat);
  if (kit.kick) state.seatsWithKick = withSeat(state.seatsWithKick, seat);
  if (kit.lives > 0) state.seatsIn = withSeat(state.seatsIn, seat);
}

/** Returns all the flags of the tiles that the players are then on. */
export function movePlayers(state: State, actions: number): Tile {
  const { data, tiles } = state;
  let underfoot = Tile.Floor;
  for (let rest = state.seatsIn; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const player = playerAt(seat);
    const heading = headingIn(actions, seat);
    if (data[player + Mover.Offset] === 0) setOff(state, player, heading);
    else walkOn(state, player, heading);
    underfoot |= tiles[data[player + Mover.Cell]];
  }
  return underfoot;
}

/** Only `meetsEnemy` needs this, so a game with no enemies skips it. */
export function notePlayerCells({ data, setup }: State): void {
  for (let player = 0; player < setup.playersEnd; player += Player.Size) {
    data[player + Mover.LastCell] = data[player + Mover.Cell];
  }
}

/** Returns the seats that are still in. */
export function hurtPlayers(state: State, events: Events): number {
  const { data, tiles, seatsIn } = state;
  let survivors = 0;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    if (!hasSeat(seatsIn, seat)) continue;
    const player = playerAt(seat);
    const tile = tiles[data[player + Mover.Cell]];
    if (has(tile, Tile.Wall)) {
      hit(state, seat, 0, events);
    } else if (has(tile, Tile.Flame) || meetsEnemy(state, player)) {
      const isVulnerable = invulnerableTicksOf(state, seat) === 0;
      if (isVulnerable) hit(state, seat, data[player + Player.Lives] - 1, events);
    }
    if (data[player + Player.Lives] > 0) survivors = withSeat(survivors, seat);
  }
  return survivors;
}

function meetsEnemy({ data, enemiesEnd }: State, player: number): boolean {
  for (let enemy: number = Start.Enemies; enemy < enemiesEnd; enemy += Enemy.Size) {
    const cell = data[enemy + Mover.Cell];
    if (cell === data[player + Mover.Cell]) return true;
    const swapped =
      cell === data[player + Mover.LastCell] &&
      data[enemy + Mover.LastCell] === data[player + Mover.Cell];
    if (swapped) return true;
  }
  return false;
}

function hit(state: State, seat: number, lives: number, events: Events): void {
  const { data, words, setup } = state;
  const player = playerAt(seat);
  const cell = data[player + Mover.Cell];
  data[player + Player.Lives] = lives;
  words[Word.VulnerableFrom + seat] = lives > 0 ? state.tick + setup.rules.invulnerableTicks : 0;
  events?.push({ type: 'player-hit', ...at(state, cell), seat, lives });
  if (lives === 0) events?.push({ type: 'player-out', ...at(state, cell), seat });
}

export function invulnerableTicksOf({ words, tick }: State, seat: number): number {
  return Math.max(words[Word.VulnerableFrom + seat] - tick, 0);
}

export function isPlayerOn({ data, setup }: State, cell: number): boolean {
  for (let player = 0; player < setup.playersEnd; player += Player.Size) {
    if (data[player + Mover.Cell] === cell && data[player + Player.Lives] > 0) return true;
  }
  return false;
}

export function cellOfSeat({ data }: State, seat: number): number {
  return data[playerAt(seat) + Mover.Cell];
}
