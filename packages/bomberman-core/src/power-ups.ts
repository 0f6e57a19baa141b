import { nextBelow } from '@games/kernel';
import { addBombsLeft } from './bombs.ts';
import { at, type Events } from './events.ts';
import {
  hasPowerUp,
  Max,
  Mover,
  Player,
  playerAt,
  powerUpOn,
  Word,
  withPowerUp,
} from './layout.ts';
import { kindOf, PowerUp } from './names.ts';
import { cellOfSeat } from './players.ts';
import { hasSeat, withSeat } from './seats.ts';
import { FASTEST_MOVE_TICKS } from './setup.ts';
import type { State } from './state.ts';

const SPEED_GAIN_TICKS = 2;

/** What a block that has begun to burn will leave behind. */
export function drawDrop({ words, setup }: State): PowerUp {
  if (nextBelow(words, Word.DropStream, 100) >= setup.rules.dropPercent) return PowerUp.None;
  return setup.drops[nextBelow(words, Word.DropStream, setup.drops.length)];
}

export function pickUpPowerUps(state: State, events: Events): void {
  const { tiles, seatsIn } = state;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    const cell = cellOfSeat(state, seat);
    if (hasPowerUp(tiles[cell]) && hasSeat(seatsIn, seat)) {
      shareOut(state, cell, events);
    }
  }
}

/** Every player on the tile gets its power-up. */
function shareOut(state: State, cell: number, events: Events): void {
  const { tiles, seatsIn } = state;
  const powerUp = powerUpOn(tiles[cell]);
  tiles[cell] = withPowerUp(tiles[cell], PowerUp.None);
  state.mapChanged = true;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    if (!hasSeat(seatsIn, seat) || cellOfSeat(state, seat) !== cell) continue;
    grant(state, seat, powerUp);
    events?.push({ type: 'power-up-taken', ...at(state, cell), seat, kind: kindOf(powerUp) });
  }
}

function grant(state: State, seat: number, powerUp: PowerUp): void {
  const { data } = state;
  const player = playerAt(seat);
  const moveTicks = data[player + Mover.MoveTicks];
  if (powerUp === PowerUp.Bomb && data[player + Player.Bombs] < Max.Bombs) {
    data[player + Player.Bombs]++;
    addBombsLeft(state, seat, 1);
  } else if (powerUp === PowerUp.Range && data[player + Player.Range] < Max.Range) {
    data[player + Player.Range]++;
  } else if (powerUp === PowerUp.Speed && moveTicks > FASTEST_MOVE_TICKS) {
    data[player + Mover.MoveTicks] = Math.max(moveTicks - SPEED_GAIN_TICKS, FASTEST_MOVE_TICKS);
  } else if (powerUp === PowerUp.Kick) {
    state.seatsWithKick = withSeat(state.seatsWithKick, seat);
  }
}
