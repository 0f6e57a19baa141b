import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'vitest';
import { MAIN, sandbox } from './cli.fixture.ts';

export const TOOLS = {
  python3: { name: 'Python 3 (python3)', version: /^Python 3/ },
  parallel: { name: "GNU parallel (Debian's package parallel)", version: /^GNU parallel/ },
  bwrap: {
    name: "bwrap (Debian's package bubblewrap)",
    version: /^bubblewrap/,
    trial: '--unshare-all --ro-bind / / --proc /proc true',
  },
};

export function isInstalled(tool) {
  return TOOLS[tool].version.test(
    spawnSync(tool, ['--version'], { encoding: 'utf8' }).stdout ?? '',
  );
}

/** Many containers forbid the namespaces that bubblewrap needs, whatever is installed. */
export function isUsable(tool) {
  const { trial } = TOOLS[tool];
  return isInstalled(tool) && (!trial || spawnSync(tool, trial.split(' ')).status === 0);
}

/** Registers tests that need a program, or says that it is missing. In CI, that is a failure. */
export function needing(tool, register) {
  const { name } = TOOLS[tool];
  if (isUsable(tool)) {
    register();
  } else if (isInstalled(tool)) {
    process.stderr.write(`Notice: ${name} cannot run here, so the tests that need it do not.\n`);
  } else if (process.env.GAMES_REQUIRE_TOOLS) {
    test(`${name} is installed`, () => {
      throw new Error(`${name} is not on PATH, and GAMES_REQUIRE_TOOLS is set`);
    });
  } else {
    process.stderr.write(`Notice: ${name} is not on PATH, so the tests that need it do not run.\n`);
  }
}

/** A sandbox whose `sh` runs lines as a user's shell would, with `games` on its PATH. */
export function shellbox(files = {}) {
  const bin = sandbox({ games: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n` });
  chmodSync(bin.path('games'), 0o755);
  const box = sandbox(files);
  const env = { PATH: bin.dir + delimiter + process.env.PATH, PARALLEL_HOME: bin.dir };
  return { ...box, sh: (script) => box.start('sh', ['-ec', script], { env }).done };
}
