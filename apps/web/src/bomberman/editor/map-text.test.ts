import { createRng } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { findFault } from './faults.ts';
import { formatLink, formatMap, looksLikeMap, parseMap } from './map-text.ts';

const map = ['#1.B', '.+#.', '2..d'];
const draft = { map, mode: 'classic' as const };

test.each([
  ['as exported', formatMap(draft)],
  ['as a link', formatLink(draft)],
  ['from Windows', '\ufeff#1.B\r\n.+#.\r\n2..d\r\n\x1a'],
  ['from an old Mac', '#1.B\r.+#.\r2..d'],
  ['indented, with empty lines', '\n  #1.B \n\n\t.+#.\u00a0\n  2..d\n\n'],
  ['from Markdown', '```text\n#1.B\n.+#.\n2..d\n```'],
  ['from code', "[\n  '#1.B',\n  '.+#.',\n  '2..d',\n];"],
  ['as a JSON list', '["#1.B", ".+#.", "2..d"]'],
  ['as options', '{ "seed": 4, "map": ["#1.B", ".+#.", "2..d"] }'],
])('reads a map %s', (_, text) => {
  expect(parseMap(text)).toEqual({ ok: true, draft });
  expect(looksLikeMap(text)).toBe(true);
});

test.each([
  ['#####\n#1.d#\n####', true],
  ['#####\n#1xd#\n#####', true],
  ['###\n#1#\n###', false],
  ['*1..\n11..\n.....', false],
  ['Level 1 is set. Then rest.', false],
])('whether %j looks like a map is %s', (text, answer) => {
  expect(looksLikeMap(text)).toBe(answer);
});

test.each([
  ['1..\n...\n..2', 'battle'],
  ['1..\n...\n...', 'classic'],
  [formatLink({ map, mode: 'battle' }), 'battle'],
])('the mode of %j is %s', (text, mode) => {
  expect(parseMap(text)).toMatchObject({ draft: { mode } });
});

test.each([
  [' \n', { type: 'empty' }],
  ['\n1..\n  .x.\n..d', { type: 'symbol', symbol: 'x', line: 3, column: 4 }],
  ['1..\n. .\n..d', { type: 'symbol', symbol: ' ', line: 2, column: 2 }],
  ['1.💣\n...\n..d', { type: 'symbol', symbol: '💣', line: 1, column: 3 }],
  ['1..\n\n....\n..d', { type: 'ragged', line: 3, length: 4, expected: 3 }],
  ['1.d\n...', { type: 'size', width: 3, height: 2 }],
  [`${'.'.repeat(64)}\n`.repeat(3), { type: 'size', width: 64, height: 3 }],
  [formatLink(draft).slice(0, -4), { type: 'not-a-map' }],
  ['{"map": "1.d"}', { type: 'not-a-map' }],
  ['{"map": ["1.d", "...", "..."], "mode": "race"}', { type: 'not-a-map' }],
  ['{"format": 2, "tiles": []}', { type: 'newer' }],
  ['.'.repeat(200_000), { type: 'not-a-map' }],
])('refuses text %#', (text, fault) => {
  expect(parseMap(text)).toEqual({ ok: false, fault });
});

test('damaged text is refused, or gives a map whose every fault can be translated', () => {
  const rng = createRng('map text', 'fuzz');
  const noise = [...'#+.1234dsteBRSK \n\r\t"\',[]{}:x\0💣', ''];
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 2000; round++) {
    const text = [...(round % 2 ? formatMap(draft) : formatLink(draft))];
    for (let edits = 1 + rng.int(3); edits > 0; edits--) {
      text.splice(rng.int(text.length), rng.int(2), noise[rng.int(noise.length)]);
    }
    const parsed = parseMap(text.join(''));
    outcomes.add(parsed.ok);
    if (parsed.ok) expect(findFault(parsed.draft)?.type).not.toBe('other');
  }
  expect(outcomes).toEqual(new Set([true, false]));
});
