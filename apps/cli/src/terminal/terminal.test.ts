import { createBomberman } from '@games/bomberman-core';
import { createMinesweeper, openReplay } from '@games/minesweeper-core';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { loadGame } from '../games/registry.ts';
import { parseKeys } from './keys.ts';
import { Player } from './player.ts';
import { watchReplay } from './replay.ts';
import { scriptedTerminal } from './terminal.ts';
import { Viewport } from './viewport.ts';

const [UP, RIGHT, LEFT] = [...'ACD'].map((letter) => `\x1b[${letter}`);

test('keys, sequences and clicks are told apart', () => {
  expect(parseKeys(`W ${UP}\x1bOD\x1b[15~\x1b[<2;7;3M\x1b[<2;7;3m\x03`)).toEqual([
    { name: 'w' },
    { name: 'space' },
    { name: 'up' },
    { name: 'left' },
    { name: 'right-click', cell: { x: 6, y: 2 } },
    { name: 'q' },
  ]);
});

test('a board that is too large scrolls with its focus, and clicks follow', () => {
  const viewport = new Viewport();
  const draw = (x) => {
    const picture = { cell: (x) => String(x).padEnd(2), caption: ['caption'], focus: { x, y: 0 } };
    return viewport.render(
      { view: { width: 20, height: 9 }, picture, footer: [] },
      { columns: 10, lines: 3 },
    );
  };
  expect(draw(2)).toEqual(['0 1 2 3 4 ', '', 'caption']);
  expect(draw(5)[0]).toBe('3 4 5 6 7 ');
  expect(draw(19)[0]).toBe('1516171819');
  expect([viewport.cellAt({ x: 3, y: 0 }), viewport.cellAt({ x: 3, y: 1 })]).toEqual([
    { x: 16, y: 0 },
    undefined,
  ]);
});

describe('games play', () => {
  test.each([
    ['two quick taps go two tiles', [0, 150], 3],
    ['a held key stops when it is let go', [0, 33, 66, 99, 132], 2],
  ])('in real time, %s', async (_, presses, x) => {
    const game = createBomberman({ seed: 's' });
    const controls = (await loadGame('bomberman')).createControls(game.config);
    for (let nowMs = 0; nowMs < 1000; nowMs = controls.nextTickMs) {
      while (presses[0] <= nowMs) controls.press({ name: 'right' }, game.view(), presses.shift());
      game.step([controls.takeMove(game.view(), nowMs)]);
    }
    expect(game.view().players[0].x).toBe(x);
  });

  // Keys come every quarter of a second, and then `q`.
  test.each([
    ['........', 120],
    ['..p...p.', 60],
  ])('in real time, the keys %j last %i ticks', async (keys, ticks) => {
    const game = createBomberman({ seed: 's', mode: 'battle' });
    const player = new Player(scriptedTerminal(keys), await loadGame('bomberman'), game.config);
    const play = async () => {
      for (;;) game.step([await player.move(game.view())]);
    };
    await expect(play()).rejects.toThrow('the player quit');
    expect(game.steps).toBe(ticks);
  });
});

describe('games replay', () => {
  const game = createMinesweeper({ layout: ['.*.*.'], seed: 's' });
  for (const x of [0, 2, 4]) game.command({ type: 'reveal', x, y: 0, at: x * 500 });
  const files = { r: JSON.stringify(game.toReplay()) };

  test.each([
    ['r --at 1', 0, '1####\nplaying: 1 opened, 2 of 2 mines left\nstep 1 of 3, seed "s"\n'],
    ['r', 0, '1F2F1\nwon: 3 opened, 0 of 2 mines left\nstep 3 of 3, seed "s"\n'],
    ['r --at 4', 2, 'error: r: --at must be from 0 to 3, the steps of the game, got 4\n'],
  ])('%s', async (args, exit, output) => {
    const { status, stdout, stderr } = await scratchFolder(files).games(`replay ${args}`);
    expect([status, stdout + stderr]).toEqual([exit, output]);
  });

  test.each([
    ['keeps the recorded pace', '.....', 2],
    ['speeds up', '+....', 3],
    ['plays again after Home at the end', '\x1b[F\x1b[H....', 2],
    ['pauses', ' ........', 1],
    ['steps, and stays paused', `${RIGHT}${RIGHT}${LEFT}........`, 2],
  ])('%s', async (_, keys, position) => {
    const plugin = await loadGame('minesweeper');
    const viewer = openReplay(plugin.definition, files.r);
    await watchReplay(scriptedTerminal(keys), { plugin, viewer }, 1);
    expect(viewer.position).toBe(position);
  });
});
