// Runs python-env.py, which needs Linux and a Python with Gymnasium: `GAMES_PYTHON`, or `python3`.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { report } from '../measure.ts';

const PYTHONPATH = join(import.meta.dirname, '../../../packages/python');

for (const part of ['speed', 'memory']) {
  const lines = execFileSync(
    process.env.GAMES_PYTHON ?? 'python3',
    [join(import.meta.dirname, 'python-env.py'), part],
    { env: { ...process.env, PYTHONPATH, OMP_NUM_THREADS: '1' }, encoding: 'utf8' },
  );
  for (const line of lines.trim().split('\n'))
    report(...(JSON.parse(line) as [what: string, value: number, unit: string]));
}
