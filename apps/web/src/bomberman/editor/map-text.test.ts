import { createRng } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import links from '../../../golden/bomberman-map-links-rules-v2.json';
import { unpackText } from '../../shell/routing/link.ts';
import { findFault } from './faults.ts';
import { formatLink, formatMap, looksLikeMap, parseMap } from './map-text.ts';
import { words } from './words.ts';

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
  ['from a spreadsheet', 'sep=,\nSmall arena,,,\n,,,\n"#",1,.,B\n.,+,#,.\n2,.,.,d\n,,,'],
  ['with semicolons and an empty column', ';#; 1; .; B;\n;.; +; #; .;\n;2; .; .; d;'],
  ['with tabs', '#\t1\t.\tB\n.\t+\t#\t.\n2\t.\t.\td'],
  ['between a title and a footer', 'Old mines\n#1.B\n.+#.\n2..d\nDrawn by Ann'],
  ['under a title whose letters are mostly tiles', '# Map 1\n#1.B\n.+#.\n2..d\nMAP'],
  ['as JSON in Markdown', '```json\n{"mode": "Classic ", "map": ["#1.B", ".+#.", "2..d"]}\n```'],
  ['as a JSON list', '["#1.B", ".+#.", "2..d"]'],
  ['as options', '{ "seed": 4, "map": ["#1.B", ".+#.", "2..d"] }'],
])('reads a map %s', (_, text) => {
  expect(parseMap(text)).toEqual({ ok: true, draft });
  expect(looksLikeMap(text)).toBe(true);
});

test.each([
  ['#####\n#1.d#\n####', true],
  ['#####\n#1xd#\n#####', true],
  ['#####\n#1.2#\n#####', true],
  ['1..\n...\n..2', true],
  ['1~~\n>>v\n~~2', true],
  ['#####\n#1FU#\n#.HM#\n#####', true],
  ['#####\n#5.8#\n#####', true],
  ['..1F#\n..12#\n...1#', false],
  ['mines: 2\n.1F\n.2#\n.3#', false],
  ['3x3x2\n.1F\n.2H\n.1M', false],
  ['[view]\n.1FUU\n.12U@\n..1U#', false],
  ['###\n#1#\n###', false],
  ['..1#\n..1#\n111#\n####', false],
  ['.,.,1,#\n.,.,1,#\n1,1,1,#\n#,#,#,#', false],
  ['.1#\n23#\n###', false],
  ['mines: 1\n###\n#1.\n###', false],
  ['...\n...\n...', false],
  ['{"name": "games"}', false],
  ['', false],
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
  ['1,.,d\n.,,.,.\n.,.,.', { type: 'empty-cell', line: 2 }],
  ['1,.,d,\n,.,.,.\n.,.,.,', { type: 'empty-cell', line: 2 }],
  ['1.d,...\n...,...\n...,...', { type: 'symbol', symbol: ',', line: 1, column: 4 }],
  ['#NAME?\n1.d...\n......\n......', { type: 'symbol', symbol: 'A', line: 1, column: 3 }],
  ['#LHCx\n1.d..\n.....\n.....', { type: 'symbol', symbol: 'x', line: 1, column: 5 }],
  ['L,H,C,x\n1,.,.,d\n.,.,.,.\n.,.,.,.', { type: 'symbol', symbol: 'x', line: 1, column: 7 }],
  ['1,.,d\n,,\n.,.,.\n.,.,.', { type: 'empty-row', line: 2 }],
  ['1\t.\td\n.\t.\t.\n\t\t\n.\t.\t.', { type: 'empty-row', line: 3 }],
  ['1.d\n...\n...\n... bottom', { type: 'symbol', symbol: ' ', line: 4, column: 4 }],
  ['1.d\n...\nAnother\n...', { type: 'second-map', line: 4 }],
  ['1.d\n...', { type: 'size', width: 3, height: 2 }],
  [`${'.'.repeat(64)}\n`.repeat(3), { type: 'size', width: 64, height: 3 }],
  [formatLink(draft).slice(0, -4), { type: 'json' }],
  ['{"map": ["1.d", "...", "..."],}', { type: 'json' }],
  ['{"map": "1.d"}', { type: 'not-a-map' }],
  ['{"map": ["1.d", "...", "..."], "mode": "race"}', { type: 'mode' }],
  ['{"format": 3, "tiles": []}', { type: 'newer' }],
  ['.'.repeat(200_000), { type: 'not-a-map' }],
])('refuses text %#', (text, fault) => {
  expect(parseMap(text)).toEqual({ ok: false, fault });
});

test.each([
  [{ teams: [0] }, { type: 'teams' }],
  [{ teams: [0, 8] }, { type: 'teams' }],
  [{ teams: [0, 1], mode: 'classic' }, { type: 'teams' }],
  [{ boss: 'yeti', mode: 'battle' }, { type: 'boss-in-battle' }],
  [{ boss: 'troll' }, { details: { reason: 'not-a-choice', field: 'boss' } }],
  [{ rules: { lives: 0 } }, { details: { reason: 'out-of-range', field: 'rules.lives' } }],
  [{ items: { cake: 1 } }, { details: { reason: 'unknown-key', value: 'cake' } }],
  [{ sight: 3 }, { details: { reason: 'unknown-key', value: 'sight' } }],
  [{ Rules: { sight: 3 } }, { details: { reason: 'unknown-key', value: 'Rules' } }],
])('refuses the options %j', (options, fault) => {
  expect(parseMap(JSON.stringify({ map, ...options }))).toMatchObject({ ok: false, fault });
});

test.each(links)('sample link %# opens whole, and so do its text and link', ({ link, options }) => {
  const text = unpackText(link.split('/').at(-1));
  for (const each of [text, formatMap(options), formatLink(options)]) {
    expect(parseMap(each)).toEqual({ ok: true, draft: options });
  }
  expect([findFault(options), looksLikeMap(formatMap(options))]).toEqual([undefined, true]);
  expect(JSON.parse(formatLink(options)).format).toBe(2);
});

test('text holds a mode that would be guessed wrongly', () => {
  const battle = { map, mode: 'battle' };
  expect(parseMap(formatMap(battle))).toEqual({ ok: true, draft: battle });
});

test('a map whose rules do nothing is written as in release 1.0', () => {
  const plain = { ...draft, rules: { lives: 3, friendlyFire: true }, teams: [0, 1] };
  expect(formatMap(plain)).toBe('#1.B\n.+#.\n2..d\n');
  expect(JSON.parse(formatLink(plain))).toEqual({ format: 1, ...draft });
});

test('damaged text is refused, or gives a map for whose faults the editor has advice', () => {
  const rng = createRng('map text', 'fuzz');
  const noise = [...'#+.12345dsteBRSKLQ@>~ \n\r\t"\',[]{}:x\0💣', ''];
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 2000; round++) {
    const text = [...(round % 2 ? formatMap(draft) : formatLink(draft))];
    for (let edits = 1 + rng.int(3); edits > 0; edits--) {
      text.splice(rng.int(text.length), rng.int(2), noise[rng.int(noise.length)]);
    }
    const parsed = parseMap(text.join(''));
    outcomes.add(parsed.ok);
    const fault = parsed.ok && findFault(parsed.draft);
    if (fault) expect(words.value.advice(fault, parsed.draft)).toBeDefined();
  }
  expect(outcomes).toEqual(new Set([true, false]));
});
