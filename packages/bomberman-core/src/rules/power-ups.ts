// Drops power-ups, picks them up, and applies their effects.

import { nextBelow } from '@games/kernel';
import { FASTEST_MOVE_TICKS, SHIELD_STEPS, SPEED_GAIN_TICKS } from '../setup/constants.ts';
import { kindOf, LASTING_ITEMS, LIMITS } from '../setup/tables.ts';
import {
  has,
  hasPowerUp,
  Max,
  Mover,
  NO_POWER_UP,
  Party,
  Player,
  playerAt,
  powerUpOn,
  Tile,
  vulnerableFromAt,
  Word,
  withPowerUp,
} from '../state/layout.ts';
import { firstSeat, withoutFirstSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, type State, seatsOn } from '../state/state.ts';
import type { PowerUpKind } from '../types.ts';
import { addBombsLeft } from './bombs.ts';
import { catchRandomDisease } from './diseases.ts';
import { type Events, eventAt } from './events.ts';

/** What a block that has begun to burn will leave behind. */
export function drawDrop({ words, setup }: State): number {
  if (nextBelow(words, Word.DropStream, 100) >= setup.rules.dropPercent) return NO_POWER_UP;
  return setup.drops[nextBelow(words, Word.DropStream, setup.drops.length)];
}

export function removePowerUp(state: State, cell: number): PowerUpKind {
  const tile = state.tiles[cell];
  state.tiles[cell] = withPowerUp(tile, NO_POWER_UP);
  state.mapChanged = true;
  return kindOf(powerUpOn(tile));
}

/** Every player on a power-up's tile gets it. */
export function pickUpPowerUps(state: State, events: Events): void {
  for (let rest = state.aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    const cell = cellOfSeat(state, firstSeat(rest));
    // A ghost may stand in a burning block, whose drop is still hidden.
    if (!hasPowerUp(state.tiles[cell]) || has(state.tiles[cell], Tile.Block)) continue;
    const kind = removePowerUp(state, cell);
    for (let takers = seatsOn(state, rest, cell); takers !== 0; takers = withoutFirstSeat(takers)) {
      const seat = firstSeat(takers);
      grant(state, seat, kind, events);
      events?.push({ type: 'power-up-taken', ...eventAt(state, cell), seat, kind });
    }
  }
}

function grant(state: State, seat: number, kind: PowerUpKind, events: Events): void {
  const { data, words, party, setup } = state;
  const player = playerAt(seat);
  switch (kind) {
    case 'bomb':
      if (data[player + Player.Bombs] === Max.Bombs) break;
      data[player + Player.Bombs]++;
      addBombsLeft(state, seat, 1);
      break;
    case 'range':
      if (data[player + Player.Range] < LIMITS.range.max) data[player + Player.Range]++;
      break;
    case 'speed': {
      const ticks = data[player + Mover.MoveTicks];
      if (ticks <= FASTEST_MOVE_TICKS) break;
      data[player + Mover.MoveTicks] = Math.max(ticks - SPEED_GAIN_TICKS, FASTEST_MOVE_TICKS);
      break;
    }
    case 'kick':
      state.seatsWithKick = withSeat(state.seatsWithKick, seat);
      break;
    case 'life':
      if (data[player + Player.Lives] < LIMITS.lives.max) data[player + Player.Lives]++;
      break;
    case 'shield': {
      const end = state.tick + SHIELD_STEPS * setup.rules.moveTicks;
      party[Party.ShieldEnds + seat] = end;
      words[vulnerableFromAt(seat)] = Math.max(words[vulnerableFromAt(seat)], end);
      break;
    }
    case 'max-range':
      data[player + Player.Range] = LIMITS.range.max;
      break;
    case 'skull':
      catchRandomDisease(state, seat, events);
      break;
    default:
      giveLastingItem(state, seat, LASTING_ITEMS.indexOf(kind));
  }
}

/** `item` is an index into `LASTING_ITEMS`. */
export function giveLastingItem({ party }: State, seat: number, item: number): void {
  party[Party.Remote + item] = withSeat(party[Party.Remote + item], seat);
}
