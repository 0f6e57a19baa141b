import { ExitCode, within } from '../errors.ts';
import { formatInteger } from '../io/numbers.ts';
import { print, printJson } from '../io/output.ts';
import { quote } from '../io/text.ts';
import { openReplayFile } from '../replay-file.ts';
import { findStep } from '../seek.ts';
import type { StepChoice } from '../values.ts';
import { watchReplay } from './playback.ts';
import { hasTerminal, withTerminal } from './terminal.ts';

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
