import { expect, test } from 'vitest';
import { splitRows } from '../options.ts';
import { parseMap } from './map-file.ts';

test.each([
  '1.d\n.#.\n...\n',
  '  1.d \n\n\t.#.\n…\n\x1a',
  '1,.,d\n.,#,.\n.,.,.\n,,',
  'sep=;\n1; .; d;;\n.; #; .;;\n.; .; .;;',
  '\t1\t.\td\n\t.\t#\t.\n\t.\t.\t.',
  '"1",".","d"\n".","#","."\n".",".","."',
  'Small arena,,\n,,\n1,.,d\n.,#,.\n.,.,.\nDrawn by Ann,,',
  "```ts\n[\n  '1.d',\n  '.#.',\n  '...',\n];\n```",
  '["1.d", ".#.", "..."]',
  '{ "mode": "classic", "map": ["1.d", ".#.", "..."] }',
  '1.d,.#.,...',
  'MY MAP\n1.d\n.#.\n...',
  'Level 1\n1.d\n.#.\n...',
])('the map %j is read', (text) => {
  expect(parseMap(text)).toEqual(['1.d', '.#.', '...']);
});

test.each([',', ';', '\t', ''])(
  'a row of party symbols is no title, with the separator %j',
  (gap) => {
    const rows = ['LHCPNWGFMU', '12345678Q.', '^v<>~@@==.'];
    expect(parseMap(rows.map((row) => [...row].join(gap)).join('\n'))).toEqual(rows);
  },
);

test.each([
  ['1.d ...\n... ...\n... ...', 'line 1: tile 4 is a space'],
  ['1.d,...\n...,...\n...,...', 'line 1: cell 1 must be one tile, got "1.d"'],
  ['1,.,d\n.,,.\n.,.,.', 'line 2: cell 2 is empty'],
  [',1,.,d\n.,.,.,\n.,.,.,', 'line 1: cell 1 is empty'],
  ['1\t.\td\t\n\t.\t.\t.\n.\t.\t.\t', "line 2: a row's first cell is empty"],
  ['1,.,d\n,,\n.,.,.\n.,.,.', 'line 3: the row above is empty'],
  ['#NAME?\n1.d...\n......\n......', 'line 1: tile 3 is "A"'],
  ['1.d\n...\n...\n... bottom', 'line 4: tile 4 is a space'],
  ['#### top wall\n1..d\n....\n....', 'line 1: tile 5 is a space'],
  ['#LHCx#\n1.d...\n......\n......', 'line 1: tile 5 is "x"'],
  ['xx.\n1.d\n...\n...', 'line 1: tile 1 is "x"'],
  ['1.d\n\n..\n...', 'line 3: the row must be 3 tiles wide, like the first, got 2'],
  ['1.d\n...\nAnother\n...', 'line 4: a file holds one map'],
  ['{ "rows": [] }', 'the JSON has no "map"'],
  ['{ "map": ', "the JSON's syntax is wrong or cut short"],
  ['// Mine\n{ "map": ["1.d", "...", "..."] }', "the JSON's syntax is wrong or cut short"],
  ['', 'the file holds no map'],
])('the map %j is refused', (text, message) => {
  expect(() => parseMap(text)).toThrow(message);
});

test.each([
  ['1.d ...', ['1.d', '...']],
  ['1.d, ...,', ['1.d', '...']],
  ['1.d,\n  ...\n', ['1.d', '...']],
  ['1. d,.. .', ['1. d', '.. .']],
  ['*,.\n. .', ['*,.', '. .']],
])('the drawing %j has one kind of separator between its rows', (text, rows) => {
  expect(splitRows(text)).toEqual(rows);
});
