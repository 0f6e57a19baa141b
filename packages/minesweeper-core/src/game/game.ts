// The public game, which records its commands, and the definition that generic code plays it by.

import {
  defineGame,
  type Engine,
  type GameDefinition,
  isOver,
  type MoveResult,
  mustBe,
  RecordedGame,
  type ReplayLimits,
  readReplay,
  startRecording,
  type Timeline,
} from '@games/kernel';
import { findFault, formatAction, parseAction, toAction } from '../rules/action.ts';
import { parseOptions, sizeOf } from '../setup/options.ts';
import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperGame,
  MinesweeperOptions,
  MinesweeperTypes,
} from '../types.ts';
import { formatView } from '../view/view.ts';
import { type ClockedSim, createSim } from './sim.ts';

/** What the kernel needs to record, load and check a Minesweeper replay. */
export const engine: Engine<MinesweeperTypes, number> = {
  name: 'minesweeper',
  rules: 1,
  timed: true,
  parseOptions,
  createSim,
  applyStep: (sim, action, at, events) => (sim as ClockedSim).advanceAt(action, at, events),
  formatStep: formatAction,
  parseStep: parseAction,
  checkpointInterval(config) {
    // A digest reads every cell. This interval keeps its cost to four cells a step.
    const { width, height } = sizeOf(config);
    return Math.max(32, Math.ceil((width * height) / 4));
  },
  result: ({ status, revealed, elapsedMs }) => ({
    status,
    winner: null,
    scores: [revealed],
    elapsedMs,
  }),
  formatView,
};

export function createMinesweeper(options?: MinesweeperOptions): MinesweeperGame {
  return new RecordedMinesweeper(startRecording(engine, options));
}

/** Plays a replay through, from an object or JSON text, and returns a game that can go on. */
export function loadMinesweeper(replay: unknown, limits?: ReplayLimits): MinesweeperGame {
  return new RecordedMinesweeper(readReplay(engine, replay, limits));
}

/** How long a viewer shows a command that has no time. */
const UNTIMED_COMMAND_MS = 200;

export const definition: GameDefinition<MinesweeperTypes> = /* @__PURE__ */ defineGame(engine, {
  publicConfig: ({ seed: _seed, layout: _layout, ...known }) => Object.freeze(known),
  seats: () => 1,
  stepMs: () => UNTIMED_COMMAND_MS,
  create: createMinesweeper,
  load: loadMinesweeper,
  toSteps: ([move]) => (Array.isArray(move) ? move : [move]),
  play: (game, command) => (game as MinesweeperGame).command(command),
});

class RecordedMinesweeper extends RecordedGame<MinesweeperTypes> implements MinesweeperGame {
  readonly #sim: ClockedSim;

  constructor(timeline: Timeline<MinesweeperTypes>) {
    super(timeline);
    this.#sim = timeline.sim as ClockedSim;
  }

  command(command: MinesweeperCommand): MoveResult<MinesweeperTypes> {
    if (isOver(this.status)) {
      return { ok: false, code: 'game-over', message: `the game is over: ${this.status}` };
    }
    const fault = findFault(command) ?? this.#findClockFault(command);
    if (fault) return { ok: false, code: 'bad-command', message: fault };

    const events: MinesweeperEvent[] = [];
    const code = this.record(toAction(command), command.at, events);
    if (!code) return { ok: true, events };
    const { width, height } = sizeOf(this.config);
    const message = `(${command.x}, ${command.y}) is off the ${width}×${height} board`;
    return { ok: false, code, message };
  }

  #findClockFault({ at }: MinesweeperCommand): string | undefined {
    const { latestAt } = this.#sim;
    if (at === undefined || at >= latestAt) return undefined;
    return mustBe('at', `${latestAt} or later, since the clock may not run backwards`, at);
  }
}
