import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const SUFFIX = '.bench.ts';

const benchmarks = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith(SUFFIX))
  .sort()
  .map((file) => ({ name: basename(file, SUFFIX), file: join(import.meta.dirname, file) }));
const names = benchmarks.map(({ name }) => name);
const wanted = process.argv.slice(2);
const unknown = wanted.find((prefix) => !names.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`No benchmark starts with "${unknown}". There are: ${names.join(', ')}`);
  process.exit(2);
}

for (const { name, file } of benchmarks) {
  if (wanted.length > 0 && !wanted.some((prefix) => name.startsWith(prefix))) continue;
  console.log(name);
  // A process each, so that no benchmark inherits another's heap or compiled code.
  const { status } = spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
