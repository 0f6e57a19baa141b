// Builds the command that starts an entry's program. The program gets an environment without the
// seed and a log of its own, and runs inside the organiser's sandbox if there is one.

import { appendFileSync, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote as quoteForShell } from 'shell-quote';
import type { Launch } from '../bots/line-process.ts';
import { type BotSource, commandOf } from '../bots/source.ts';
import { makeFolder } from '../io/write.ts';
import { MAX_LOG_BYTES } from '../limits.ts';
import type { Isolation } from '../simulate/job.ts';

/**
 * The variables that programs need to find their interpreters and libraries. Any other may hold the
 * seed: npm and sudo, for example, put the whole command line in one.
 */
const PASSED_ON = new RegExp(
  `^(${[
    'PATH|HOME|USER|LANG|LANGUAGE|LC_\\w+|TZ|TMPDIR|LD_LIBRARY_PATH|DYLD_LIBRARY_PATH',
    'PYTHONPATH|PYTHONHOME|VIRTUAL_ENV|CONDA_PREFIX|NODE_PATH|JAVA_HOME|CLASSPATH|DOTNET_ROOT',
    'SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|APPDATA|LOCALAPPDATA|TEMP|TMP',
  ].join('|')})$`,
  'i',
);

/** The program that runs a module as a bot, built from `bots/host.ts`. */
const MODULE_HOST = new URL('./host.js', import.meta.url);

/** `index` is the entry's index among the tournament's bots. */
export function launchOf(source: BotSource, index: number, isolation: Isolation): Launch {
  const { logs, entries, sandbox } = isolation;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => PASSED_ON.test(key)),
  );
  const log = createLog(logs, logPathOf(logs, source.name, index));
  const isModule = source.kind === 'module';
  const command = isModule ? process.execPath : commandOf(source.target);
  const args = isModule ? [fileURLToPath(MODULE_HOST), source.target] : undefined;
  if (sandbox === undefined) return { command, args, env, log };

  const needed = [
    ...(source.folder ? [source.folder] : (entries[index]?.files ?? [])),
    ...(isModule ? hostFiles() : []),
  ];
  return {
    command: `${sandbox} ${quoteForShell(args ? [command, ...args] : ['sh', '-c', command])}`,
    env: { ...env, GAMES_BOT_FILES: needed.map((path) => resolve(path)).join('\n') },
    log,
  };
}

/** A name that cannot be a file's is simplified, and gets the entry's number to keep it apart. */
export function logPathOf(logs: string, name: string, index: number): string {
  const plain = name.replace(/[^\p{L}\p{N} ._-]+|^\./gu, '_').slice(-60);
  return join(logs, plain === name ? `${name}.log` : `${plain}+${index + 1}.log`);
}

/** Node, this package, and the folders where its dependencies may be installed. */
function hostFiles(): string[] {
  const installed = createRequire(MODULE_HOST).resolve.paths('jiti') ?? [];
  return [
    process.execPath,
    fileURLToPath(new URL('..', MODULE_HOST)),
    ...installed.filter(existsSync),
  ];
}

/** Every worker appends to the same file, until it is full. */
function createLog(folder: string, path: string): (text: string) => void {
  let isOpen = true;
  return (text) => {
    if (!isOpen) return;
    try {
      makeFolder(folder);
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      isOpen = size + Buffer.byteLength(text) < MAX_LOG_BYTES;
      if (size < MAX_LOG_BYTES)
        appendFileSync(path, isOpen ? text : `${text}\n[The log is full.]\n`);
    } catch {
      // A log that cannot be written must not cost the entry its games.
    }
  };
}
