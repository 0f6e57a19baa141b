import {
  isOver,
  type MoveResult,
  mustBe,
  RecordedGame,
  type Recording,
  type ReplayLimits,
  readReplay,
  startRecording,
} from '@games/kernel';
import { findFault, toAction } from './action.ts';
import { engine } from './engine.ts';
import { sizeOf } from './options.ts';
import type { ClockedSim } from './sim.ts';
import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperGame,
  MinesweeperOptions,
  MinesweeperTypes,
} from './types.ts';

export function createMinesweeper(options?: MinesweeperOptions): MinesweeperGame {
  return new RecordedMinesweeper(startRecording(engine, options));
}

/** Plays a replay through, from an object or JSON text, and returns a game that can go on. */
export function loadMinesweeper(replay: unknown, limits?: ReplayLimits): MinesweeperGame {
  return new RecordedMinesweeper(readReplay(engine, replay, limits));
}

class RecordedMinesweeper extends RecordedGame<MinesweeperTypes> implements MinesweeperGame {
  readonly #sim: ClockedSim;

  constructor(recording: Recording<MinesweeperTypes>) {
    super(recording);
    this.#sim = recording.timeline.sim as ClockedSim;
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
