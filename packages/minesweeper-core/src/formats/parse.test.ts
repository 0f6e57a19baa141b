import { createRng, GameError } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { createMinesweeper, loadMinesweeper } from '../game/game.ts';
import { bytesOf, evfFile, LAYOUT, SAMPLES, utf8 } from './files.fixture.ts';
import { MAX_FILE_BYTES, parseFile } from './parse.ts';

const REPLAY = createMinesweeper({ layout: LAYOUT, seed: 'own' }).toReplay({ note: 'kept' });
const FILES = Object.entries({ ...SAMPLES, 'a.json': utf8(JSON.stringify(REPLAY, null, 1)) });

test('reads our own replays', () => {
  const file = parseFile(utf8(JSON.stringify(REPLAY)));
  expect(file).toEqual({ kind: 'recording', format: 'json', replay: REPLAY });
});

test.each(FILES)('%s is detected from its content, whatever its name', (name, bytes) => {
  const file = parseFile(bytes, { name });
  for (const other of ['', 'no ending', ...FILES.map(([each]) => each.toUpperCase())]) {
    expect(parseFile(bytes, { name: other }), other).toEqual(file);
  }
});

describe.each(FILES.filter(([name]) => !/\.(avf|rmv|evf|mvf|mbf)$/.test(name)))(
  '%s',
  (name, bytes) => {
    const text = new TextDecoder().decode(bytes);
    const utf16 = (string) => Buffer.from(string, 'utf16le');

    test.each([
      ['CRLF', utf8(text.replaceAll('\n', '\r\n'))],
      ['CR', utf8(text.replaceAll('\n', '\r'))],
      ['no last line end', utf8(text.trim())],
      ['a byte order mark', utf8(`\ufeff${text}`)],
      ['UTF-16 LE', utf16(`\ufeff${text}`)],
      ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
      ['spaces around lines', utf8(text.replaceAll('\n', ' \t\n  '))],
      ['blank lines', utf8(`\n \n${text.replaceAll('\n', '\n\n')}`)],
    ])('reads the same with %s', (_, variant) => {
      expect(parseFile(variant)).toEqual(parseFile(bytes));
    });

    if (name === 'a.json') return;
    test.each(['toUpperCase', 'toLowerCase'])('reads the same after %s', (change) => {
      // A name keeps its case, and in .mine the case of an M tells whether the mine has a flag.
      const fold = (file) =>
        JSON.stringify(file)
          .toLowerCase()
          .replaceAll(name === 'a.mine' ? 'f' : '#', '#');
      expect(fold(parseFile(utf8(text[change]())))).toBe(fold(parseFile(bytes)));
    });
  },
);

test.each(
  [
    [bytesOf(), '', 'bad-file', 'unknown format: the file is empty'],
    [utf8(' \n'), 'a.RMV', 'bad-file', 'RMV: the file is empty'],
    [utf8('Dear \x1b[2J'), '', 'bad-file', 'unknown format: the file starts "Dear \\u001b[2J"'],
    [
      bytesOf(0x89, 'PNG', 0),
      'a.png',
      'bad-file',
      'unknown format: the file is not text in UTF-8, or in UTF-16 with a byte order mark;',
    ],
    [Buffer.from('..*\n...', 'utf16le'), 'a.txt', 'bad-file', 'UTF-16 with a byte order mark'],
    [utf8('steps:\n  events: [ended]\n'), 'a.yaml', 'bad-file', 'the file starts "steps:'],
    [utf8('options:\n  layout: |\n    *.\n    ..\n'), 'a.yaml', 'bad-file', 'starts "options:'],
    [utf8('board:\n  name: main\n'), 'a.yaml', 'bad-file', 'the file starts "board:'],
    [utf8('width: 3\nboard: oak\n'), 'a.txt', 'bad-file', 'the file starts "width:'],
    [utf8('RawVF_Version: 6\nWidth: 3'), '', 'bad-file', 'RAWVF, after line 2: the file ends'],
    [utf8('Width: 3 \r\nBoard: \r\n'), '', 'bad-file', 'RAWVF, line 2: the header has no Height'],
    [utf8('{ "name": "a" }'), '', 'bad-file', 'JSON: the object is no replay, view or board'],
    [bytesOf(0x11, 'Minesweeper', 0), '', 'bad-file', 'MVF, byte 13: the file ends inside'],
    [bytesOf('a', 0, 0), 'a.mine', 'bad-file', '.mine: the file is not text'],
    [utf8('<html>'), 'a.rmv', 'bad-file', 'RMV, byte 0: the file does not start with "*rmv"'],
    [utf8('<html>'), 'a.avf', 'bad-file', 'AVF, byte 5: the level must be 3 to 6, got 62'],
    [
      evfFile({ version: 5 }),
      'a.evf',
      'unsupported-version',
      'EVF, byte 0: version 5 is not 0 to 4',
    ],
    [new Uint8Array(MAX_FILE_BYTES + 1), 'a.avf', 'too-large', 'the limit is 32 MB'],
    ['..*', '', 'bad-options', 'bytes must be a Uint8Array'],
    [utf8('..*'), null, 'bad-options', 'name must be a string'],
  ].map(([bytes, name, code, message]) => [message, { bytes, name, code }]),
)('%s', (message, { bytes, name, code }) => {
  expect(() => parseFile(bytes, { name })).toThrow(
    expect.objectContaining({ name: 'GameError', code, message: expect.stringContaining(message) }),
  );
});

test.each([
  ['a.txt', 'options must be an object, got "a.txt"'],
  [{ format: 'grid' }, 'unknown key "format" in options; allowed: name, mines, TextDecoder'],
  [{ mines: -1 }, 'mines must be an integer from 0 to 4194304, got -1'],
  [{ TextDecoder: {} }, "TextDecoder must be the host's class of that name, got an object"],
])('refuses the options %j', (options, message) => {
  expect(() => parseFile(utf8('..*'), options)).toThrow(new GameError('bad-options', message));
});

const at = (reason, format, place) => ({ reason, format, ...place });

test.each([
  [utf8(' '), { reason: 'empty-file' }],
  [bytesOf(0x89, 'PNG', 0), { reason: 'unknown-format' }],
  [utf8('{"a": 1}'), { reason: 'unknown-format' }],
  [utf8('{"a": '), { reason: 'not-json' }],
  [bytesOf(0x11, 'Minesweeper', 0), at('incomplete-file', 'MVF', { byte: 13 })],
  [utf8('9x9n10#12345'), { reason: 'unsupported-format', format: 'Mines' }],
  [utf8('*rmv'), at('incomplete-file', 'RMV', { byte: 4 })],
  [utf8('2x2x1\n1H'), at('incomplete-file', '.mine', { line: 2 })],
  [utf8('2x2x1\n1H\nH'), at('damaged-file', '.mine', { line: 3 })],
  [evfFile({ mode: 11 }), { reason: 'other-rules' }],
  [bytesOf('*rmv', 0, 3), { reason: 'newer-version', field: 'format', value: 3, max: 2 }],
  [utf8('**'), { reason: 'no-safe-cell' }],
  [utf8('..1#\n..1#\n111#\n####'), { reason: 'no-mine-count' }],
  [utf8('start: 1,0\n.*'), { reason: 'bad-start' }],
  [utf8('*,.,*\n*,,*'), { reason: 'empty-cell', row: 1, column: 1 }],
  [utf8('1*\n12'), { reason: 'wrong-number', row: 1, column: 1 }],
  [utf8('mines: 2\n.*.'), { reason: 'wrong-mine-count', value: 1, expected: 2 }],
  [utf8('..*\n..'), { reason: 'uneven-row', row: 1, value: 2, expected: 3 }],
  [
    utf8('..*\n.Z.'),
    { reason: 'unknown-symbol', row: 1, column: 1, value: 'Z', allowed: [...'*.012345678FX!'] },
  ],
])('an error gives its cause as data (%#)', (bytes, details) => {
  expect(() => parseFile(bytes)).toThrow(expect.objectContaining({ details }));
});

const CASES = Number(process.env.GAMES_FUZZ_CASES ?? 400);
const NASTY = [0, 1, 9, 10, 13, 32, 35, 42, 45, 48, 57, 58, 91, 127, 128, 254, 255];

function damage(bytes, rng) {
  const result = [...bytes];
  for (let left = 1 + rng.int(4); left > 0; left--) {
    const at = rng.int(result.length + 1);
    const byte = rng.int(2) ? rng.pick(NASTY) : rng.int(256);
    const from = rng.int(bytes.length);
    rng.pick([
      () => result.splice(at, 1, byte),
      () => result.splice(at, 1, byte),
      () => result.splice(at, 4, byte, byte, byte, byte),
      () => result.splice(at, 0, byte),
      () => result.splice(at, 1 + rng.int(8)),
      () => result.splice(at, 0, ...bytes.subarray(from, from + rng.int(40))),
      () => result.splice(at),
    ])();
  }
  return Uint8Array.from(result);
}

/** Whatever is read must be fit for the engine. */
function use(file) {
  if (file.kind === 'recording') loadMinesweeper(JSON.stringify(file.replay));
  if (file.layout) createMinesweeper({ layout: file.layout, seed: 0 });
  if (file.rows) expect(file.rows.join('')).toMatch(/^[#F?0-8]+$/);
}

function tryToParse(bytes, name) {
  try {
    return parseFile(bytes, { name, TextDecoder });
  } catch (error) {
    const isClear = error instanceof GameError && error.code !== 'bad-options' && error.details;
    if (isClear && !/\p{Cc}|(?<!got )undefined|NaN/u.test(error.message)) return undefined;
    throw new Error(`on ${Buffer.from(bytes).toString('hex')}`, { cause: error });
  }
}

test.each(FILES)('a damaged %s is read, or refused with a GameError', (name, bytes) => {
  const rng = createRng(name, 'fuzz');
  let refused = 0;
  for (let round = 0; round < CASES; round++) {
    const file = tryToParse(damage(bytes, rng), round % 4 ? name : '');
    if (file) use(file);
    else refused++;
  }
  expect(refused).toBeGreaterThan(CASES / 4);
});
