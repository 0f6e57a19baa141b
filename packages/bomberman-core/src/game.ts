import {
  createRng,
  GameError,
  isIntegerIn,
  type MoveResult,
  mustBe,
  RecordedGame,
  type ReplayLimits,
  readReplay,
  startRecording,
} from '@games/kernel';
import { readInputs, withoutBombs } from './actions.ts';
import { engine } from './engine.ts';
import { BILLION } from './options.ts';
import type { BombermanEvent, BombermanGame, BombermanOptions, BombermanTypes } from './types.ts';

export function createBomberman(options?: BombermanOptions): BombermanGame {
  return new RecordedBomberman(startRecording(engine, options));
}

/** Plays a replay through, given as an object or as JSON text, and returns a game that can go on. */
export function loadBomberman(replay: unknown, limits?: ReplayLimits): BombermanGame {
  return new RecordedBomberman(readReplay(engine, replay, limits));
}

/** As many as a replay holds by default. A classic game may never end, so a step needs a bound. */
const MOST_TICKS = 6_000_000;

class RecordedBomberman extends RecordedGame<BombermanTypes> implements BombermanGame {
  step(inputs: BombermanTypes['step'] = [], ticks = 1): MoveResult<BombermanTypes> {
    if (this.status !== 'playing') {
      return { ok: false, code: 'game-over', message: `the game is over: ${this.status}` };
    }
    const actions = readInputs(inputs, this.config.players);
    if (typeof actions === 'string') return { ok: false, code: 'bad-input', message: actions };
    if (!isIntegerIn(ticks, 1, MOST_TICKS)) {
      const message = mustBe('ticks', `an integer from 1 to ${MOST_TICKS}`, ticks);
      return { ok: false, code: 'bad-input', message };
    }
    const events: BombermanEvent[] = [];
    this.record(actions, undefined, events);
    for (let tick = 1; tick < ticks && this.status === 'playing'; tick++) {
      this.record(withoutBombs(actions), undefined, events);
    }
    return { ok: true, events };
  }

  nextLevel(): BombermanGame {
    const { mode, pace, players, level, width, height, map, rules } = this.config;
    if (mode !== 'classic' || this.status !== 'won') {
      const actual = mode === 'classic' ? `this one is ${this.status}` : 'this is a battle';
      throw new GameError('impossible', `only a won classic game has a next level; ${actual}`);
    }
    const carry = this.view().players.map(({ lives, score, bombs, range, moveTicks, kick }) => {
      return { lives, score: Math.min(score, BILLION), bombs, range, moveTicks, kick };
    });
    return createBomberman({
      pace,
      players,
      level: Math.min(level + 1, BILLION),
      // A drawn map may have a size that no generated one can.
      ...(!map && { width, height }),
      rules,
      carry,
      seed: nextSeed(this.seed),
    });
  }
}

/** As long as a drawn seed however many levels are played, and no plain clue to the last one. */
function nextSeed(seed: string): string {
  const rng = createRng(seed, 'next level');
  return Array.from({ length: 32 }, () => rng.int(16).toString(16)).join('');
}
