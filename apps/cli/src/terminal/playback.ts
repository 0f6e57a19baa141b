import type { ReplayViewer } from '../contract.ts';
import { formatInteger } from '../io/numbers.ts';
import { colors } from '../io/output.ts';
import type { ReplayFile } from '../replay-file.ts';
import { directionOf, OFFSETS } from './keys.ts';
import type { Terminal } from './terminal.ts';
import { Viewport } from './viewport.ts';

const FRAME_MS = 16;
const SPEED = { min: 1 / 64, max: 1024 };
const HELP = 'space pauses  ← → step  ↑ ↓ jump  + - speed  w a s d scroll  q quits';

/** A viewer with a clock. */
class Playback {
  #clockMs = 0;
  #isPaused = false;

  constructor(
    private readonly viewer: ReplayViewer,
    private speed: number,
  ) {}

  get isRunning(): boolean {
    return !this.#isPaused && this.viewer.position < this.viewer.length;
  }

  advance(elapsedMs: number): void {
    const { viewer } = this;
    this.#clockMs += elapsedMs * this.speed;
    while (this.isRunning && viewer.timeAt(viewer.position + 1) <= this.#clockMs) viewer.next();
  }

  /** Says whether the key is one of the playback's. */
  press(name: string): boolean {
    const { position, length } = this.viewer;
    const jump = Math.ceil(length / 10);
    const targets = new Map([
      ['left', position - 1],
      ['right', position + 1],
      ['down', position - jump],
      ['up', position + jump],
      ['home', 0],
      ['end', length],
    ]);
    const target = targets.get(name);
    if (target !== undefined) {
      this.viewer.seek(target);
      this.#clockMs = this.viewer.timeAt(target);
      this.#isPaused ||= name === 'left' || name === 'right';
    } else if (name === 'space') this.#isPaused = !this.#isPaused;
    else if (name === '+' || name === '=') this.speed = Math.min(this.speed * 2, SPEED.max);
    else if (name === '-') this.speed = Math.max(this.speed / 2, SPEED.min);
    else return false;
    return true;
  }

  describe(): string {
    const { position, length } = this.viewer;
    const pace = this.#isPaused ? 'paused' : `speed ${Number(this.speed.toPrecision(4))}×`;
    return `step ${formatInteger(position)} of ${formatInteger(length)}  ${pace}`;
  }
}

/** Ends with the replay, or with `q` once any key has been pressed. */
export async function watchReplay(
  terminal: Terminal,
  { plugin, viewer }: Pick<ReplayFile, 'plugin' | 'viewer'>,
  speed: number,
): Promise<void> {
  const playback = new Playback(viewer, speed);
  const viewport = new Viewport();
  let isAttended = false;
  let before = terminal.now();
  while (playback.isRunning || isAttended) {
    const view = viewer.view();
    const footer = [playback.describe(), colors.dim(HELP)];
    terminal.show(viewport.render({ view, picture: plugin.paint(view), footer }, terminal.size()));

    const key = await terminal.nextKey(playback.isRunning ? before + FRAME_MS : undefined);
    if (key?.name === 'q') return;
    const now = terminal.now();
    if (playback.isRunning) playback.advance(now - before);
    before = now;
    if (!key || key.name === 'resize') continue;
    isAttended = true;
    const direction = playback.press(key.name) ? undefined : directionOf(key.name);
    if (direction) viewport.pan(OFFSETS[direction]);
  }
}
