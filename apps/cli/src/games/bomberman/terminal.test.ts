import { stripVTControlCharacters } from 'node:util';
import { createBomberman } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { Viewport } from '../../terminal/viewport.ts';
import { createControls, paint } from './terminal.ts';

function draw(view) {
  const scene = { view, picture: paint(view), footer: [] };
  return new Viewport().render(scene, { columns: 80, lines: 24 }).map(stripVTControlCharacters);
}

test('tiles, items, a mount and a boss are drawn', () => {
  const map = ['1.>~@.@', '.......', '.......', '...Q...', '.......', '.......', 'U.....C'];
  const game = createBomberman({ map, boss: 'yeti', carry: [{ mount: true, remote: true }] });
  expect(draw({ ...game.view(), warnings: [{ x: 0, y: 1 }] })).toEqual([
    'M1  >>~~@@  @@',
    '!!            ',
    '    ╔════╗    ',
    '    ║o  o║    ',
    '    ╚═WW═╝    ',
    '              ',
    '+U          +C',
    '',
    'playing  tick 0  yeti 6 of 6',
    'P1  lives 3  score 0  bombs 1  range 2  remote mount',
  ]);
});

test('fog hides tiles and players, and a team wins together', () => {
  const map = ['12.3', '....', '....'];
  const game = createBomberman({ mode: 'battle', map, teams: [0, 0, 1], rules: { sight: 1 } });
  expect(draw(game.viewFor(0))).toEqual([
    'P1P2????',
    '    ????',
    '????????',
    '',
    'playing  tick 0',
    'P1  team 0  lives 1  score 0  bombs 1  range 2',
    'P2  team 0  lives 1  score 0  bombs 1  range 2',
    'P3  team 1  out of sight',
  ]);
  game.step([null, null, { resign: true }]);
  expect(draw(game.view())).toContain('won by P1, P2  tick 1');
});

test.each([
  [{ pace: 'turns', items: 'party' }, true],
  [{ pace: 'realtime', items: 'party' }, true],
  [{ pace: 'turns' }, undefined],
])('with %j, the key e gives use: %s', (options, use) => {
  const game = createBomberman(options);
  const controls = createControls(game.config);
  controls.press({ name: 'e' }, game.view(), 0);
  expect(controls.takeMove(game.view(), 1)?.use).toBe(use);
  expect(controls.takeMove(game.view(), 100)?.use).toBeFalsy();
});
