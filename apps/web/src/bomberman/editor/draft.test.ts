import { describe, expect, test } from 'vitest';
import {
  BLANK_DRAFT,
  generateDraft,
  lineTo,
  paint,
  paintMirrored,
  resize,
  sizeOf,
  withMap,
} from './draft.ts';
import { findFault } from './faults.ts';

const rows = (text: string) => text.split(' ');
const at = (x: number, y: number) => ({ x, y });

describe('paint', () => {
  test.each([
    ['covers each tile', '+', [at(1, 0), at(2, 2)], '1+. ... ..+'],
    ['ignores tiles off the map', '#', [at(-1, 0), at(3, 1), at(0, 3)], '1.. ... ..d'],
    ['moves a start to the end of the stroke', '1', [at(1, 0), at(1, 1)], '... .1. ..d'],
    ['keeps a start that is dropped off the map', '1', [at(5, 5)], '1.. ... ..d'],
    ['adds another enemy', 'd', [at(0, 1)], '1.. d.. ..d'],
  ] as const)('%s', (_, tool, tiles, expected) => {
    expect(paint(rows('1.. ... ..d'), tiles, tool)).toEqual(rows(expected));
  });

  test.each([
    ['fills four quarters', '+', at(1, 0), '1++. .... .++.'],
    ['spares a start in another quarter', '#', at(3, 2), '1..# .... #..#'],
    ['places one start', '2', at(3, 2), '1... .... ...2'],
  ] as const)('mirrored, %s', (_, tool, tile, expected) => {
    expect(paintMirrored(rows('1... .... ....'), [tile], tool)).toEqual(rows(expected));
  });

  test.each([
    ['puts one teleporter where the stroke ends', '... ... ...', '@', '... .@. ...'],
    ['pairs it with the one before', '... ... ..@', '@', '... .@. ..@'],
    ['moves the nearer one of a pair', '... ..@ ..@', '@', '... .@. ..@'],
    ['keeps a pair that is painted over', '... .@. ..@', '@', '... .@. ..@'],
    ['moves the boss', '... ... ..Q', 'Q', '... .Q. ...'],
    ['moves start 8', '... ... ..8', '8', '... .8. ...'],
  ])('%s', (_, before, tool, expected) => {
    expect(paint(rows(before), [at(0, 0), at(1, 1)], tool)).toEqual(rows(expected));
  });

  const EMPTY = '..... ..... .....';
  test.each([
    ['turns a level belt', EMPTY, '>', at(1, 0), '.>.<. ..... .>.<.'],
    ['turns an upright belt', EMPTY, '^', at(1, 0), '.^.^. ..... .v.v.'],
    ['keeps a belt on the middle column', EMPTY, '>', at(2, 0), '..>.. ..... ..>..'],
    ['keeps a belt on the middle row', EMPTY, '^', at(0, 1), '..... ^...^ .....'],
    ['pairs teleporters across the middle', EMPTY, '@', at(1, 0), '.@.&. ..... .&.@.'],
    ['makes one pair on a middle line', EMPTY, '$', at(0, 1), '..... $...$ .....'],
    ['moves both pairs', '.@.=. ..... .=.@.', '@', at(0, 0), '@...= ..... =...@'],
    ['spares a pair that is in use', '..... &...& .....', '@', at(1, 0), '.@.$. &...& .$.@.'],
    ['adds no half of a second pair', '...1. ..... .....', '@', at(1, 0), '.@.1. ..... ...@.'],
    ['spares the boss', '...Q. ..... .....', '~', at(1, 0), '.~.Q. ..... .~.~.'],
  ])('mirrored, %s', (_, before, tool, tile, expected) => {
    expect(paintMirrored(rows(before), [tile], tool)).toEqual(rows(expected));
  });
});

test.each([
  ['...', undefined, '.Q.', 'hornet'],
  ['...', 'yeti', '.Q.', 'yeti'],
  ['.Q.', 'yeti', '...', undefined],
  ['...', 'yeti', '.#.', 'yeti'],
])('painting %s with the boss %s as %s leaves the boss %s', (before, boss, after, expected) => {
  expect(withMap({ mode: 'classic', map: [before], boss }, [after]).boss).toBe(expected);
});

test('a line has no gaps', () => {
  expect(lineTo(at(0, 0), at(3, 1))).toEqual([at(1, 0), at(2, 1), at(3, 1)]);
  expect(lineTo(at(2, 2), at(2, 2))).toEqual([]);
});

test.each([
  ['#### #1+# #d.# ####', 5, 5, '##### #1+.# #d..# #...# #####'],
  ['#### #1+# #d.# ####', 3, 3, '### #1# ###'],
  ['#### #1+# #d.# ####', 4, 4, '#### #1+# #d.# ####'],
  ['1.+ .#. ..d', 4, 4, '1.+. .#.. ..d. ....'],
  ['1.+B .#.. ..d. ....', 3, 3, '1.+ .#. ..d'],
])('%s resized to %i by %i', (map, width, height, expected) => {
  expect(resize(rows(map), { width, height })).toEqual(rows(expected));
});

test.each([
  ['classic', 3, 14, { width: 9, height: 15 }],
  ['battle', 63, 62, { width: 63, height: 63 }],
] as const)('a random %s map for %i by %i is playable', (mode, width, height, expected) => {
  const draft = generateDraft({ mode, map: resize(BLANK_DRAFT.map, { width, height }) }, 'seed');
  expect([draft.mode, sizeOf(draft.map), findFault(draft)]).toEqual([mode, expected, undefined]);
});
