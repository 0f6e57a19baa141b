import { LIMITS, MAP_SYMBOLS, TILES } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { type PixelArt, sizeOf, toPixels } from '../../shell/stage/pixel-art.ts';
import { Side } from './flames.ts';
import { ICONS, tileSprite } from './icons.ts';
import { drawLogo } from './logo.ts';
import { picture } from './palette.ts';
import { cycle, listPictures, once, SHEET } from './sheet.ts';
import { WORLD_IDS, worldForLevel } from './worlds/index.ts';

const silhouette = ({ rows }: PixelArt) => rows.join('/').replace(/[^./]/g, '#');
const distinct = (values: unknown[]) => new Set(values.map(String)).size;

test('every picture is a rectangle of known colours, and none is blank', () => {
  for (const art of [...listPictures(), ...Object.values(ICONS), picture(drawLogo())]) {
    expect(toPixels(art).data.some(Boolean), art.rows.join('\n')).toBe(true);
  }
});

test('every icon is square', () => {
  const oblong = Object.entries(ICONS).filter(([, art]) => sizeOf(art).width !== art.rows.length);
  expect(oblong).toEqual([]);
});

test.each([
  ['players', SHEET.players.map(({ walk }) => cycle(walk.down, 0)), LIMITS.players.max],
  ['enemies', Object.values(SHEET.enemies).map(({ walk }) => cycle(walk.down, 0)), 4],
  ['power-ups', Object.values(SHEET.powerUps), 14],
  ['teams', SHEET.teams, LIMITS.players.max],
  [
    'bosses and their phases',
    Object.values(SHEET.bosses).flatMap((phases) => phases.map(({ walk }) => cycle(walk, 0))),
    8,
  ],
])('the %s differ by shape alone', (_, pictures, count) => {
  expect(distinct(pictures.map(silhouette))).toBe(count);
});

test('each player has three drawings, and each enemy two, for each of four directions', () => {
  const drawings = ({ walk }: { walk: object }) =>
    distinct(listPictures(walk).map(({ rows }) => rows));
  expect(SHEET.players.map(drawings)).toEqual(Array(8).fill(12));
  expect(Object.values(SHEET.enemies).map(drawings)).toEqual([8, 8, 8, 8]);
});

test('each symbol of a special tile has a picture of its own', () => {
  const pictures = [...MAP_SYMBOLS.tiles, '.'].map((symbol) => ICONS[tileSprite(symbol)].rows);
  expect(distinct(pictures)).toBe(MAP_SYMBOLS.tiles.length + 1);
});

test('teleporter pairs differ without their colours', () => {
  const inBlackAndWhite = [...TILES.teleporter.symbols].map((symbol) =>
    ICONS[tileSprite(symbol)].rows.join().replace(/[^k]/g, ' '),
  );
  expect(distinct(inBlackAndWhite)).toBe(4);
});

test('each world has tiles of its own', () => {
  for (const tile of ['wall', 'sideWall', 'pillar', 'block'] as const) {
    expect(distinct(WORLD_IDS.map((world) => SHEET.worlds[world][tile].rows))).toBe(4);
  }
});

test.each([
  [1, 'garden'],
  [2, 'garden'],
  [3, 'glacier'],
  [5, 'ruins'],
  [8, 'foundry'],
  [9, 'garden'],
])('level %i is in the %s', (level, world) => {
  expect(worldForLevel(level)).toBe(world);
});

test.each([
  [Side.Up, ['top']],
  [Side.Down, ['bottom']],
  [Side.Left, ['left']],
  [Side.Right, ['right']],
  [Side.Left + Side.Right, ['left', 'right']],
  [Side.Up + Side.Down, ['top', 'bottom']],
])('an arm with sides %i is hottest at the edges %j', (flags, edges) => {
  const { rows } = cycle(cycle(SHEET.flames, flags).arm, 2);
  const sides = {
    top: rows[0],
    bottom: rows.at(-1),
    left: rows.map((row) => row[0]).join(''),
    right: rows.map((row) => row.at(-1)).join(''),
  };
  const hot = Object.entries(sides).filter(([, side]) => /[67]/.test(side ?? ''));
  expect(hot.map(([name]) => name)).toEqual(edges);
});

test('cycle goes round, and once stops at both ends', () => {
  const frames = ['a', 'b', 'c'];
  expect([-1, 0, 1.9, 3, 7].map((index) => cycle(frames, index)).join('')).toBe('cabab');
  expect([-1, 0, 0.5, 0.99, 1, 4].map((at) => once(frames, at)).join('')).toBe('aabccc');
});
