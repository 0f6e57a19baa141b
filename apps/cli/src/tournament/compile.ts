// Compiles an entry's modules before a tournament. An entry starts again for each pairing, and
// loading the compiler would take longer than many a pairing's games.

import { resolve, sep } from 'node:path';
import { runInNewContext } from 'node:vm';
import { JAVASCRIPT } from '../bots/files.ts';
import { createJiti } from '../bots/jiti.ts';
import type { CompiledFiles } from '../bots/module.ts';
import { readText } from '../io/read.ts';

/** A larger file could use up the memory of the process that runs the whole tournament. */
const MAX_BYTES = 2 ** 20;
const TYPESCRIPT = /ts$/i;

/** What fails, or takes longer than `limitMs`, is left for the entry's own process to compile. */
export function compileFiles(files: readonly string[], limitMs: number): CompiledFiles {
  const modules = files.filter(
    (file) => JAVASCRIPT.test(file) && !file.split(sep).includes('node_modules'),
  );
  const compiled: CompiledFiles = {};
  if (!modules.some(needsCompiler)) return compiled;
  const { transform: compile } = createJiti(resolve());
  const compileAll = (): void => {
    for (const file of modules) {
      const [filename, source] = [resolve(file), readText(file, MAX_BYTES)];
      compiled[filename] = compile({ filename, source, ts: TYPESCRIPT.test(file), async: true });
    }
  };
  try {
    // A script's `timeout` also stops the code that it calls.
    runInNewContext('compileAll()', { compileAll }, { timeout: limitMs });
  } catch {
    // If the entry meets the same fault when it starts, it forfeits.
  }
  return compiled;
}

/** Node itself loads JavaScript, unless that imports an engine which is not installed. */
function needsCompiler(file: string): boolean {
  return TYPESCRIPT.test(file) || readText(file).includes('@games/');
}
