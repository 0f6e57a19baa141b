import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { testTiers } from '../../vitest.base.ts';

/** These fixtures start the built `games` command. */
const RUNS_THE_COMMAND = /\/(cli|tools|manual)\.fixture\.ts'/;

// Commands that run inside a test must print the same on every machine.
process.env.NO_COLOR = '1';

const source = join(import.meta.dirname, 'src');
const built = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => RUNS_THE_COMMAND.test(readFileSync(join(source, file), 'utf8')));

export default testTiers(built.map((file) => `src/${file.replaceAll('\\', '/')}`));
