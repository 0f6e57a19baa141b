import { chmodSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { listEntries } from './folder.ts';
import { planTournament } from './plan.ts';

const entries = (count) => Array.from({ length: count }, (_, at) => `bot${at}=random`);

test.each([
  ['bomberman', [], 6, { sides: [0, 1] }, 1500],
  ['bomberman', ['players=4'], 5, { sides: [0, 1, 2, 3] }, 1000],
  ['bomberman', ['players=4'], 30, { sides: [0, 1, 2, 3] }, 90_000],
  ['bomberman', ['teams=3,1,3,1,1'], 2, { sides: [0, 1, 0, 1, 1] }, 100],
  ['bomberman', ['map=1.2,...,3..'], 3, { sides: [0, 1, 2] }, 150],
  ['bomberman', ['mode=classic', 'players=2'], 3, { sides: [0, 0] }, 150],
  ['minesweeper', [], 6, { sides: [0] }, 300],
])('%s with %j and %i bots has %j and %i games', async (game, set, bots, tournament, count) => {
  const { run } = await planTournament(game, { set, bot: entries(bots) });
  expect(run).toMatchObject({ tournament, count, seed: expect.stringMatching(/^\w{24}$/) });
});

test('Bomberman is played in battles at turns', async () => {
  const { run } = await planTournament('bomberman', { bot: entries(2) });
  expect(run.config).toMatchObject({ mode: 'battle', pace: 'turns', players: 2 });
});

test.each([
  ['--bot hunter', 'a tournament needs at least 2 bots, got 1; enter them with --bot or --bots'],
  ['--bot hunter --bot idle --set players=4', 'a game of 4 sides needs at least 4 bots, got 2'],
  ['--bot Ada=idle --bot ada=random', 'two bots are named "Ada": "idle" and "random"; give one'],
  ['--bot hunter --bot hunter', 'two bots are named "hunter"'],
  ['--bots class', 'two bots are named "ada": "class/ada.js" and "exec:python3 class/ada.py"'],
  ['--bots gone', 'gone: no such file or folder'],
  ['--bot hunter --bot huntr', '--bot must be one of'],
  ['--bot hunter --bot idle --bot random --sprt 0,5', '--sprt compares two bots'],
  ['--bot hunter --bot idle --sprt 5,0', 'the smaller first'],
  ['--bot hunter --bot idle --sprt 0,5,0.7,0.1', 'Two error rates below 0.5'],
  ['--bot hunter --bot idle --sprt 0,5 --shard 1/2', 'cannot be used with'],
  ['--bot hunter --bot idle --rounds 1e8', 'a tournament has at most'],
  ['--bot hunter --bot idle --app javascript:1', 'It must be a web address'],
])('%s is refused, and nothing is written', async (args, message) => {
  const box = scratchFolder({ 'class/ada.js': '', 'class/ada.py': '' });
  const title = process.title;
  const { status, stderr } = await box.games(`tournament bomberman --out contest ${args}`);
  process.title = title;
  expect([status, stderr, box.exists('contest')]).toEqual([
    2,
    expect.stringContaining(message),
    false,
  ]);
});

test('an entry that Python would load in place of a library is named', async () => {
  const box = scratchFolder({ 'ada.py': 'import random', 'random.py': '', 'bo.py': 'import json' });
  const stderr = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  await planTournament('bomberman', { bots: [box.dir] });
  const warnings = stderr.mock.calls.map(([text]) => text.split(';')[0]);
  stderr.mockRestore();
  expect(warnings).toEqual(['warning: ada imports the file of the entry random']);
});

test('a folder of entries', () => {
  const names = [
    ...['Ada L.PY', 'bo.ts', 'cy/bot.py', 'cy/search.py', 'di/agent.mjs', 'ed', 'flo.sh'],
    ...['README.md', '.DS_Store', '__pycache__/x.pyc', '_shared.py', 'package.json'],
    ...['Gus.java', 'hal/a.py', 'hal/b.py'],
  ];
  const box = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])));
  chmodSync(box.path('ed'), 0o755);
  const stderr = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  const found = JSON.stringify(listEntries(box.dir)).replaceAll(box.dir, '.');
  const warnings = stderr.mock.calls.map(([text]) => text.replace(box.dir, '.').split(',')[0]);
  stderr.mockRestore();
  expect(JSON.parse(found)).toEqual([
    { name: 'Ada L', target: "exec:python3 './Ada L.PY'" },
    { name: 'bo', target: './bo.ts' },
    { name: 'cy', target: 'exec:python3 ./cy/bot.py', folder: './cy' },
    { name: 'di', target: './di/agent.mjs', folder: './di' },
    { name: 'ed', target: 'exec:./ed' },
    { name: 'flo', target: 'exec:sh ./flo.sh' },
  ]);
  expect(warnings).toEqual(['warning: ./Gus.java is left out', 'warning: ./hal is left out']);
});
