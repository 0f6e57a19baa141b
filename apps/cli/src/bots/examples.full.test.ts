import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';
import { needing } from '../tools.fixture.ts';

const example = (name) => join(REPOSITORY, 'examples/bots', name);
const TSX = `"${process.execPath}" "${join(REPOSITORY, 'node_modules/tsx/dist/cli.mjs')}"`;

const RUNS = {
  minesweeper: 'minesweeper --games 40',
  bomberman: 'bomberman --games 10 --set mode=battle --set pace=turns --set players=2',
};

async function play(game, ...bots) {
  const box = sandbox();
  const args = `simulate ${RUNS[game]} --seed s --workers 1 --timeout 600 --out r --json`.split(
    ' ',
  );
  const { status, stdout, stderr } = await box.games([
    ...args,
    ...bots.flatMap((bot) => ['--bot', bot]),
  ]);
  expect([status, stderr]).toEqual([0, '']);
  const digests = parseLines(box.read('r'))
    .slice(1)
    .map(({ digest }) => digest);
  return { wins: JSON.parse(stdout).bots[0].wins, digests };
}

test('the TypeScript Minesweeper bot wins games, the same as a module and as a program', async () => {
  const asModule = await play('minesweeper', example('minesweeper.ts'));
  expect(asModule.wins).toBeGreaterThan(10);
  expect(await play('minesweeper', `exec:${TSX} "${example('minesweeper-program.ts')}"`)).toEqual(
    asModule,
  );
});

test('the TypeScript Bomberman bot beats the random one', async () => {
  expect((await play('bomberman', example('bomberman.ts'), 'random')).wins).toBeGreaterThan(8);
});

needing('python3', () => {
  const python = (name) => `exec:python3 "${example(name)}"`;

  test('the Python Minesweeper bot plays as the TypeScript one does', async () => {
    expect(await play('minesweeper', python('minesweeper.py'))).toEqual(
      await play('minesweeper', example('minesweeper.ts')),
    );
  });

  test('the Python Bomberman bot plays as the TypeScript one does, also against it', async () => {
    const module = example('bomberman.ts');
    const { digests } = await play('bomberman', module);
    expect((await play('bomberman', python('bomberman.py'), module)).digests).toEqual(digests);
  });
});
