// `games link`: prints the address that opens a replay in the web app.

import { ExitCode, InputError } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { formatLink, packReplay } from './link.ts';
import { openReplayFile } from './open.ts';

export async function run(
  path: string,
  options: { app: string; json?: boolean },
): Promise<ExitCode> {
  const { plugin, readReplay } = await openReplayFile(path);
  const game = plugin.definition.name;
  const packed = packReplay(readReplay());
  if (packed === undefined) {
    throw new InputError(
      `${path}: the replay is too long for a link; open the file in the web app`,
    );
  }
  const link = formatLink(options.app, game, packed);
  if (options.json) printJson({ game, link });
  else print(link);
  return ExitCode.Success;
}
