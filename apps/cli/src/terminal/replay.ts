// `games replay`: plays a replay in the terminal, or prints its board at one step.

import { ReplayClock } from '@games/kernel/replay-clock';
import { findStep, type StepChoice } from '../args/values.ts';
import { ExitCode, within } from '../errors.ts';
import { colors, print, printJson } from '../io/output.ts';
import { formatInteger, quote } from '../io/text.ts';
import { openReplayFile, type ReplayFile } from '../replays/open.ts';
import { directionOf, OFFSETS } from './keys.ts';
import { hasTerminal, type Terminal, withTerminal } from './terminal.ts';
import { Viewport } from './viewport.ts';

const FRAME_MS = 16;
const SPEED = { min: 1 / 64, max: 1024 };
const HELP = 'space pauses  ← → step  ↑ ↓ jump  + - speed  w a s d scroll  q quits';

interface ReplayOptions {
  at?: StepChoice;
  speed: number;
  json?: boolean;
}

export async function run(path: string, { at, speed, json }: ReplayOptions): Promise<ExitCode> {
  const file = await openReplayFile(path);
  const { plugin, viewer } = file;
  const { length, config } = viewer;

  if (at === undefined && !json && hasTerminal()) {
    await withTerminal({ mouse: false }, (terminal) => watchReplay(terminal, file, speed));
  } else {
    viewer.seek(within(path, () => findStep(viewer, at ?? 'end')));
  }

  const { position: step } = viewer;
  const view = viewer.view();
  if (json) {
    const game = plugin.definition.name;
    printJson({ game, seed: config.seed, step, steps: length, digest: viewer.digest(), view });
  } else {
    print(plugin.definition.formatView(view));
    print(`step ${formatInteger(step)} of ${formatInteger(length)}, seed ${quote(config.seed)}`);
  }
  return ExitCode.Success;
}

/** Returns when the replay ends or, once any key has been pressed, only on `q`. */
export async function watchReplay(
  terminal: Terminal,
  { plugin, viewer }: ReplayFile,
  speed: number,
): Promise<void> {
  const { length } = viewer;
  const clock = new ReplayClock(viewer);
  const viewport = new Viewport();
  clock.speed = speed;
  let isPaused = false;
  let waitsForQuit = false;

  const press = (name: string): void => {
    const target = seekTarget(name, clock.frame.position, length);
    const direction = directionOf(name);
    if (target !== undefined) clock.seek(target);
    else if (direction) viewport.pan(OFFSETS[direction]);
    else if (name === '+' || name === '=') clock.speed = Math.min(clock.speed * 2, SPEED.max);
    else if (name === '-') clock.speed = Math.max(clock.speed / 2, SPEED.min);

    isPaused = name === 'space' ? !isPaused : isPaused || name === 'left' || name === 'right';
    if (isPaused) clock.pause();
    else if (clock.frame.position < length) clock.play();
    waitsForQuit = true;
  };

  clock.play();
  for (let before = terminal.now(); clock.frame.playing || waitsForQuit; ) {
    const { view, position, playing } = clock.frame;
    const pace = isPaused ? 'paused' : `speed ${Number(clock.speed.toPrecision(4))}×`;
    const status = `step ${formatInteger(position)} of ${formatInteger(length)}  ${pace}`;
    const scene = { view, picture: plugin.paint(view), footer: [status, colors.dim(HELP)] };
    terminal.show(viewport.render(scene, terminal.size()));

    const key = await terminal.nextKey(playing ? before + FRAME_MS : undefined);
    if (key?.name === 'q') return;
    const now = terminal.now();
    clock.elapse(now - before);
    before = now;
    if (key && key.name !== 'resize') press(key.name);
  }
}

function seekTarget(keyName: string, position: number, length: number): number | undefined {
  const tenth = Math.ceil(length / 10);
  const offsets = { left: -1, right: 1, down: -tenth, up: tenth, home: -length, end: length };
  const offset = new Map(Object.entries(offsets)).get(keyName);
  return offset === undefined ? undefined : position + offset;
}
