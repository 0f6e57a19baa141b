import type { GameError } from '@games/kernel/contract';
import { isUserError } from '../errors.ts';
import { print, printJson, warn } from './output.ts';

export interface Refusal {
  file: string;
  ok: false;
  code: GameError['code'] | 'unreadable';
  error: string;
}

interface Reading<Facts> {
  read(file: string): Facts | Promise<Facts>;
  describe(file: string, facts: Facts): string;
  json: boolean | undefined;
}

/** Prints what each file holds, or why it is refused. One bad file does not stop the others. */
export async function readEach<Facts extends object>(
  files: readonly string[],
  { read, describe, json }: Reading<Facts>,
): Promise<Refusal[]> {
  const entries: object[] = [];
  const refusals: Refusal[] = [];
  for (const file of files) {
    try {
      const facts = await read(file);
      if (json) entries.push({ file, ok: true, ...facts });
      else print(describe(file, facts));
    } catch (error) {
      if (!isUserError(error)) throw error;
      warn(`error: ${error.message}`);
      const code = error.code ?? 'unreadable';
      const refusal: Refusal = { file, ok: false, code, error: error.message };
      entries.push(refusal);
      refusals.push(refusal);
    }
  }
  if (json) printJson(files.length === 1 ? entries[0] : entries);
  return refusals;
}
