// `games verify`: plays each replay through, and prints how it ends.

import type { GameResult } from '@games/kernel/contract';
import { ExitCode } from '../errors.ts';
import { readEach } from '../io/each-file.ts';
import { colors } from '../io/output.ts';
import { count, printable } from '../io/text.ts';
import { winnersOf } from '../results/run.ts';
import { openReplayFile } from './open.ts';

interface Verified {
  game: string;
  seed: string;
  steps: number;
  digest: string;
  result: GameResult | null;
}

export async function run(files: string[], { json }: { json?: boolean }): Promise<ExitCode> {
  const refusals = await readEach(files, { read: verify, describe, json });
  // Whatever a file holds is what is being checked. Only a file that cannot be had is wrong input.
  if (refusals.some(({ code }) => code === 'unreadable')) return ExitCode.BadInput;
  return refusals.length > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

async function verify(file: string): Promise<Verified> {
  const { plugin, viewer } = await openReplayFile(file);
  const { config, length: steps, result } = viewer;
  viewer.seek(steps);
  const game = plugin.definition.name;
  return { game, seed: config.seed, steps, digest: viewer.digest(), result };
}

function describe(file: string, { game, steps, digest, result }: Verified): string {
  const seats = result ? winnersOf(result) : [];
  const winner =
    seats.length > 0 ? ` by seat${seats.length > 1 ? 's' : ''} ${seats.join(', ')}` : '';
  const ending = `${result?.status ?? 'unfinished'}${winner} after ${count(steps, 'step')}`;
  return `${colors.green('ok')} ${printable(file)}: ${game}, ${ending}, digest ${digest}`;
}
