import { headingIn } from './actions.ts';
import { at, type Events } from './events.ts';
import { Enemy, has, Mover, Player, playerAt, Start, Tile, Word } from './layout.ts';
import { cellAhead, placeMover, setOff, walkOn } from './mover.ts';
import { Heading } from './names.ts';
import { hasSeat, type State, withSeat } from './state.ts';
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
  data[player + Player.Kick] = kit.kick ? 1 : 0;
  data[player + Player.Invulnerable] = 0;
  words[Word.Scores + seat] = kit.score ?? 0;
  if (kit.lives > 0) state.seatsIn = withSeat(state.seatsIn, seat);
}

/** Returns the seats whose players walked into a bomb that they may kick. */
export function movePlayers(state: State, actions: number): number {
  const { data, tiles, seatsIn } = state;
  let kickers = 0;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    if (!hasSeat(seatsIn, seat)) continue;
    const player = playerAt(seat);
    const heading = headingIn(actions, seat);
    data[player + Mover.LastCell] = data[player + Mover.Cell];
    if (data[player + Mover.Offset] !== 0) {
      walkOn(state, player, heading);
    } else if (heading !== Heading.None && !setOff(state, player, heading)) {
      const kicks = data[player + Player.Kick] && has(tiles[cellAhead(state, player)], Tile.Bomb);
      if (kicks) kickers = withSeat(kickers, seat);
    }
  }
  return kickers;
}

/** Returns the seats that are still in. */
export function hurtPlayers(state: State, events: Events): number {
  const { data, tiles, seatsIn } = state;
  let survivors = 0;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    if (!hasSeat(seatsIn, seat)) continue;
    const player = playerAt(seat);
    const tile = tiles[data[player + Mover.Cell]];
    if (data[player + Player.Invulnerable] > 0) data[player + Player.Invulnerable]--;
    if (has(tile, Tile.Wall)) {
      hit(state, seat, 0, events);
    } else if (has(tile, Tile.Flame) || meetsEnemy(state, player)) {
      const isVulnerable = data[player + Player.Invulnerable] === 0;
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
  const { data, setup } = state;
  const player = playerAt(seat);
  const cell = data[player + Mover.Cell];
  data[player + Player.Lives] = lives;
  data[player + Player.Invulnerable] = lives > 0 ? setup.rules.invulnerableTicks : 0;
  events?.push({ type: 'player-hit', ...at(state, cell), seat, lives });
  if (lives === 0) events?.push({ type: 'player-out', ...at(state, cell), seat });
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
