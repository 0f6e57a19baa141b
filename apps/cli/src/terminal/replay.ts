import { ExitCode, InputError } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { formatInteger, quote } from '../io/text.ts';
import { openReplayFile } from '../replay-file.ts';
import { watchReplay } from './playback.ts';
import { hasTerminal, withTerminal } from './terminal.ts';

interface ReplayOptions {
  at?: number | 'end';
  speed: number;
  json?: boolean;
}

export async function run(path: string, { at, speed, json }: ReplayOptions): Promise<ExitCode> {
  const file = await openReplayFile(path);
  const { plugin, viewer } = file;
  const { length, config } = viewer;
  if (typeof at === 'number' && at > length) {
    throw new InputError(`--at must be from 0 to ${length}, the steps of ${path}, got ${at}`);
  }

  if (at === undefined && !json && hasTerminal()) {
    await withTerminal({ mouse: false }, (terminal) => watchReplay(terminal, file, speed));
  } else {
    viewer.seek(typeof at === 'number' ? at : length);
  }

  const { position: step } = viewer;
  const view = viewer.view();
  if (json) {
    const game = plugin.definition.name;
    printJson({ game, seed: config.seed, step, length, digest: viewer.digest(), view });
  } else {
    print(plugin.definition.formatView(view));
    print(`step ${formatInteger(step)} of ${formatInteger(length)}, seed ${quote(config.seed)}`);
  }
  return ExitCode.Success;
}
