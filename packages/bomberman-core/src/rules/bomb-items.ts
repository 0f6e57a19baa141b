// What the items `remote` and `line` do to bombs, and the second button, which `throw` shares.

import { Bomb, has, Mover, Party, playerAt, Tile, Trait } from '../state/layout.ts';
import { isWaiting } from '../state/party.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withoutSeat, withSeat } from '../state/seats.ts';
import { bombOn, cellOfSeat, type State } from '../state/state.ts';
import { breakTie, isFreeForBomb, layBomb } from './bombs.ts';
import type { Events } from './events.ts';
import { throwBombs } from './throws.ts';

/** `use` throws a bomb if the player can, and otherwise sets off its oldest remote one. */
export function useItems(state: State, pressed: number, events: Events): void {
  const users = pressed & state.aliveSeats;
  const throwers = users === 0 ? 0 : throwBombs(state, users, events);
  if (state.party[Party.Remote] !== 0) detonateOrDelayRemoteBombs(state, users & ~throwers);
}

/** Sets off the oldest waiting bomb of each of `users`, and holds back the fuses of the rest. */
function detonateOrDelayRemoteBombs(state: State, users: number): void {
  const { data, tick, setup } = state;
  let rest = users;
  for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    if (!isWaiting(state, bomb)) continue;
    const owner = data[bomb + Bomb.Owner];
    if (hasSeat(rest, owner)) {
      rest = withoutSeat(rest, owner);
      data[bomb + Bomb.Traits] &= ~Trait.Remote;
      data[bomb + Bomb.Due] = tick;
      state.nextBlastTick = tick;
    } else {
      data[bomb + Bomb.Due]++;
    }
  }
}

/**
 * Each player who has `line` and presses bomb on its own bomb lays the rest in a row ahead. All the
 * rows grow together, a tile at a time, and a draw decides a tile that several reach at once.
 */
export function layLines(state: State, pressed: number, events: Events): void {
  const { data, tiles, party } = state;
  let layers = pressed & party[Party.Line] & ~party[Party.NoBombs] & state.aliveSeats;
  for (let rest = layers; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const cell = cellOfSeat(state, seat);
    if (!has(tiles[cell], Tile.Bomb) || data[bombOn(state, cell) + Bomb.Owner] !== seat)
      layers = withoutSeat(layers, seat);
  }
  for (let distance = 1; layers !== 0; distance++) {
    let waiting = layers & state.seatsWithBombs;
    layers = 0;
    while (waiting !== 0) {
      const cell = cellInLine(state, firstSeat(waiting), distance);
      let rivals = 0;
      for (let rest = waiting; rest !== 0; rest = withoutFirstSeat(rest)) {
        if (cellInLine(state, firstSeat(rest), distance) === cell)
          rivals = withSeat(rivals, firstSeat(rest));
      }
      waiting &= ~rivals;
      if (!isFreeForBomb(state, cell)) continue;
      const seat = breakTie(state, rivals);
      layBomb(state, cell, seat, events);
      layers = withSeat(layers, seat);
    }
  }
}

function cellInLine({ data, setup }: State, seat: number, distance: number): number {
  const player = playerAt(seat);
  return data[player + Mover.Cell] + distance * setup.cellSteps[data[player + Mover.Facing]];
}
