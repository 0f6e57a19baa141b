import {
  type BombermanConfig,
  type BombermanTypes,
  type Direction,
  definition,
  type Input,
} from '@games/bomberman-core';
import { directionOf } from '../../terminal/keys.ts';
import type { Controls } from '../plugin.ts';

/** A key that comes again this soon is being held down. */
const REPEAT_MS = 70;

export function createControls(config: BombermanConfig): Controls<BombermanTypes> {
  return config.pace === 'turns' ? takeTurns() : runInRealTime(definition.stepMs(config));
}

function takeTurns(): Controls<BombermanTypes> {
  let input: Input | undefined;
  return {
    help: 'arrows move  space drops a bomb  . waits',
    press({ name }) {
      const move = directionOf(name);
      if (move || name === 'space' || name === '.') input = { move, bomb: name === 'space' };
    },
    takeMove() {
      const taken = input;
      input = undefined;
      return taken;
    },
  };
}

/** A terminal does not tell when a key is let go, so each press stands for one tile. */
function runInRealTime(tickMs: number): Controls<BombermanTypes> {
  let last: { move: Direction; atMs: number } | undefined;
  let wish: { move: Direction; untilMs: number } | undefined;
  let bomb = false;
  return {
    help: 'arrows move  space drops a bomb',
    tickMs,
    press({ name }, _view, nowMs) {
      if (name === 'space') bomb = true;
      const move = directionOf(name);
      if (!move) return;
      // A tap waits for the stride under way to end. A held key must not, or it would overshoot.
      const isHeld = last?.move === move && nowMs - last.atMs < REPEAT_MS;
      wish = { move, untilMs: isHeld ? nowMs + REPEAT_MS : Infinity };
      last = { move, atMs: nowMs };
    },
    takeMove({ players }, nowMs) {
      const isAtRest = players[0]?.strideTicksLeft === 0;
      const input = {
        bomb,
        move: isAtRest && wish && nowMs <= wish.untilMs ? wish.move : undefined,
      };
      if (isAtRest) wish = undefined;
      bomb = false;
      return input;
    },
  };
}
