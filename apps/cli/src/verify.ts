import { GameError, type GameResult } from './contract.ts';
import { ExitCode, isUserError } from './errors.ts';
import { colors, print, printJson, warn } from './io/output.ts';
import { count, printable } from './io/text.ts';
import { openReplayFile } from './replay-file.ts';

interface Verified {
  file: string;
  ok: true;
  game: string;
  seed: string;
  steps: number;
  digest: string;
  result: GameResult | null;
}

interface Rejected {
  file: string;
  ok: false;
  code: GameError['code'] | 'unreadable';
  message: string;
}

export async function run(files: string[], { json }: { json?: boolean }): Promise<ExitCode> {
  const verdicts: (Verified | Rejected)[] = [];
  for (const file of files) {
    const verdict = await verify(file);
    verdicts.push(verdict);
    if (!verdict.ok) warn(`error: ${verdict.message}`);
    else if (!json) print(describe(verdict));
  }
  if (json) printJson(verdicts.length === 1 ? verdicts[0] : verdicts);

  const rejected = verdicts.filter((verdict) => !verdict.ok);
  if (rejected.some(({ code }) => code === 'unreadable')) return ExitCode.BadInput;
  return rejected.length > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

async function verify(file: string): Promise<Verified | Rejected> {
  try {
    const { plugin, viewer } = await openReplayFile(file);
    const { config, length, result } = viewer;
    viewer.seek(length);
    const game = plugin.definition.name;
    return {
      file,
      ok: true,
      game,
      seed: config.seed,
      steps: length,
      digest: viewer.digest(),
      result,
    };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const code = error instanceof GameError ? error.code : 'unreadable';
    return { file, ok: false, code, message: error.message };
  }
}

function describe({ file, game, steps, digest, result }: Verified): string {
  const winner = typeof result?.winner === 'number' ? ` by seat ${result.winner}` : '';
  const ending = `${result?.status ?? 'unfinished'}${winner} after ${count(steps, 'step')}`;
  return `${colors.green('ok')} ${printable(file)}: ${game}, ${ending}, digest ${digest}`;
}
