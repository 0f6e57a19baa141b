// The package as its users get it: a wheel, installed outside the checkout.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { needing, PACKAGE, PYTHON, REPOSITORY, run } from './python.fixture.ts';

const PAGES = [
  'README.md',
  'packages/python/README.md',
  'docs/guides/training-an-agent.md',
  'docs/reference/python.md',
];
const CLI = join(REPOSITORY, 'apps/cli/dist/main.js');

const blocks = PAGES.flatMap((page) =>
  [...readFileSync(join(REPOSITORY, page), 'utf8').matchAll(/^```python\n(.*?)^```/gms)].map(
    ([, code], at) => ({ name: `${page}, example ${at + 1}`, code }),
  ),
);
const isParallel = ({ code }) => code.includes('parallel_env');

needing(['gymnasium', 'hatchling', 'pip'], () =>
  describe('once the wheel is installed', () => {
    const cwd = mkdtempSync(join(tmpdir(), 'games-wheel-'));
    const PYTHONPATH = [join(cwd, 'site'), process.env.PYTHONPATH].filter(Boolean).join(':');
    const inFolder = (program, ...args) => run(program, args, { cwd, PYTHONPATH });

    beforeAll(async () => {
      // Told that it runs under pnpm, the build hook leaves the JavaScript as the tests built it.
      const pip = (...args) =>
        run(PYTHON, ['-m', 'pip', ...args, '--no-deps', '--no-index'], {
          cwd,
          npm_config_user_agent: 'pnpm/',
        });
      await pip('wheel', '--no-build-isolation', PACKAGE);
      await pip('install', '--target=site', ...readdirSync(cwd));
    });
    afterAll(() => rmSync(cwd, { recursive: true }));

    async function checkExample({ code }) {
      writeFileSync(join(cwd, 'example.py'), code);
      if (code.includes('.serve(')) {
        const simulate = 'simulate minesweeper --games=4 --workers=1 --timeout=600 --json';
        const bot = `--bot=exec:"${PYTHON}" example.py`;
        const summary = await inFolder(process.execPath, CLI, ...simulate.split(' '), bot);
        expect(JSON.parse(summary)).toMatchObject({ games: 4, outcomes: { error: 0 } });
      } else {
        const printed = await inFolder(PYTHON, '-W', 'error', 'example.py');
        const promised = [...code.matchAll(/^print\(.*\) {2}# (.*)$/gm)].map(([, text]) => text);
        expect(promised.filter((text) => !printed.includes(text))).toEqual([]);
      }
    }

    test('it has the JavaScript, and says that it is typed', () => {
      const files = readdirSync(join(cwd, 'site/games_env'), { recursive: true });
      expect(files).toEqual(expect.arrayContaining(['dist/host.mjs', 'py.typed']));
    });

    test.each(blocks.filter((block) => !isParallel(block)))('$name runs', checkExample);
    needing(
      ['pettingzoo'],
      () => test.each(blocks.filter(isParallel))('$name runs', checkExample),
      {
        isRequired: false,
      },
    );

    test("the tutorial's agent learns to outlive the random bot", async () => {
      const script = (name) => join(REPOSITORY, 'examples/python', name);
      const printed = await inFolder(PYTHON, script('train.py'), '--steps=200000', '--games=40');
      const winsOf = (weights) =>
        Number(new RegExp(`${weights}.npz against random: wins (\\d+)`).exec(printed)[1]);
      expect(winsOf('before')).toBeLessThan(25);
      expect(winsOf('after')).toBeGreaterThan(32);

      const again = await inFolder(PYTHON, script('evaluate.py'), 'after.npz', '--games=40');
      expect(printed.slice(printed.indexOf('after.npz'))).toBe(again);
    });
  }),
);
