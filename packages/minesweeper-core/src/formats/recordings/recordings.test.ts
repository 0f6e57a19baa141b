import { describe, expect, test } from 'vitest';
import {
  avfFile,
  bytesOf,
  evfFile,
  LAYOUT,
  mvfFile,
  oldMvfFile,
  rawvfText,
  rmvFile,
  utf8,
  watch,
} from '../files.fixture.ts';
import { parseFile } from '../parse.ts';

const MOVES = ['r0,0+200', 'f3,0+100', 'c2,1+300', 'r4,0+300', 'r4,1+200'];
const rawvf = (options) => utf8(rawvfText(options));

test.each([
  ['avf', avfFile(), 'Arbiter 0.52.3'],
  ['rmv', rmvFile({ version: 1 }), 'Vienna 5.0'],
  ['rmv', rmvFile({ cellSize: 24 }), 'Vienna 5.0'],
  ...[0, 1, 2, 3, 4].map((version) => ['evf', evfFile({ version }), 'Meta 3']),
  ['evf', evfFile({ summary: 0x88 }), 'Meta 3'],
  ['rawvf', rawvf({ cellSize: 30, header: ['Program: X', 'Version: 1.15'] }), 'X 1.15'],
])('one game is the same replay as %s (%#)', (source, bytes, program) => {
  const { config, moves, result, meta } = watch(bytes);
  expect(config).toEqual({ layout: LAYOUT, questionMarks: false, seed: 'recording' });
  expect(moves).toEqual(MOVES);
  expect(result).toMatchObject({ status: 'won', elapsedMs: 900 });
  expect(meta).toEqual({ source, player: 'Ann', program, durationMs: 900 });
});

describe('MVF', () => {
  test.each([
    ['2007 release 2', mvfFile(), 'Ann'],
    ['2006 release 2', mvfFile({ year: 2006 }), 'Ann'],
    ['0.97 beta', mvfFile({ year: 2005, firstMs: 10 }), 'Ann'],
    ['0.97 beta', mvfFile({ year: 2008 }), 'Ann'],
    ['0.97', mvfFile({ year: 0 }), 'Ann'],
    ['0.96 or earlier', oldMvfFile(), 'Ann'],
    ['0.96 or earlier', oldMvfFile({ version: 76 }), 'Ann'],
    ['0.96 or earlier', oldMvfFile({ version: 75 }), undefined],
  ])('%s starts its clock with the first reveal (%#)', (version, bytes, player) => {
    const { config, moves, result, meta } = watch(bytes, 'a.mvf');
    expect(config).toEqual({ layout: LAYOUT, questionMarks: false, seed: 'recording' });
    expect(moves).toEqual(['r0,0+0', ...MOVES.slice(1)]);
    expect(result).toMatchObject({ status: 'won', elapsedMs: 900 });
    const program = `Minesweeper Clone ${version}`;
    expect(meta).toEqual({ source: 'mvf', player, program, durationMs: 900 });
  });

  test('an old game may last longer than a byte of seconds', () => {
    expect(watch(oldMvfFile({ pauseMs: 40_000 }), 'a.mvf').result.elapsedMs).toBe(360_900);
  });

  test.each([mvfFile, oldMvfFile])(
    'has question marks, and chords by the middle button',
    (file) => {
      const events = 'lc0,0 lr0,0 rc3,0 rr3,0 mc2,1 mr2,1';
      const { config, moves } = watch(file({ marks: true, events }), 'a.mvf');
      expect([config.questionMarks, moves.at(-1)]).toEqual([true, 'c2,1+300']);
    },
  );

  test.each([
    [mvfFile({ year: 2009 }), 'MVF, byte 27: the version is not 0.97, 2006 or 2007'],
    [mvfFile().subarray(0, -10), 'the file ends inside the mouse events'],
    [oldMvfFile().subarray(0, -30), 'the mouse events end before the time that the file gives'],
  ])('refuses a damaged file (%#)', (bytes, message) => {
    expect(() => parseFile(bytes, { name: 'a.mvf' })).toThrow(message);
  });
});

test.each([
  ['AVF', avfFile({ marks: true }), true],
  ['RMV', rmvFile({ marks: true }), true],
  ['RAWVF', rawvf({ header: ['QuestionMarks: on'] }), true],
  ['a converted EVF', evfFile({ summary: 0x88, settings: 0x80 }), true],
  ['a native EVF', evfFile({ settings: 0x80 }), false],
])('question marks in %s', (_, bytes, questionMarks) => {
  expect(watch(bytes).config.questionMarks).toBe(questionMarks);
});

test('an unfinished recording lasts until its last event', () => {
  const { result, view, meta } = watch(rawvf({ events: 'lc0,0 lr0,0 mv1,1 mv2,2' }));
  expect([result, view.status, meta.durationMs]).toEqual([null, 'playing', 200]);
});

test.each([
  [rmvFile({ end: 15 }), 'was lost, but by these rules it is won'],
  [evfFile({ events: 'lc0,0 lr0,0' }), 'was won, but by these rules it is unfinished'],
  [evfFile({ summary: 0, extraEvents: [83, 0] }), 'was lost, but by these rules it is won'],
  [utf8(`${rawvfText()}1.2 boom`), 'was lost, but by these rules it is won'],
])('a file that names another result gives a warning (%#)', (bytes, warning) => {
  expect(watch(bytes).meta.warning).toBe(`the file says that the game ${warning}`);
});

describe("a player's name", () => {
  const GBK = [0xcd, 0xf5, 0xbc, 0xce];
  const [before, after] = rawvfText().split('Ann');
  const rawvfWithName = ({ player }) => bytesOf(before, player, after);

  test.each([
    ['UTF-8', 'Żółć 王 🙂', 'Żółć 王 🙂'],
    ['Windows-1252', ['G', 0xf6, 0xdf, 'l ', 0x8a], 'Gößl Š'],
    ['Windows-1252, valid as GBK too', ['Bj', 0xf6, 'rn'], 'Björn'],
    ...['Gößl', 'Größe', 'Müßig', 'Süß', 'Þór', 'Jääskeläinen', 'Hans Größe-Müßig', 'José'].map(
      (name) => [`Windows-1252: ${name}`, [...Buffer.from(name, 'latin1')], name],
    ),
    ['GBK, joined to Latin letters', ['Wang', GBK, 'x'], 'Wang王嘉x'],
    ['UTF-8, with one accent', 'André Müller', 'André Müller'],
    ['GBK', GBK, '王嘉'],
    ['GBK, after Latin letters', ['Wang Jia ', GBK], 'Wang Jia 王嘉'],
    ['GBK, one character long', [0xc0, 0xee], '李'],
    ['markup and terminal codes', '<b>\x1b[2J', '<b>\x1b[2J'],
  ])('in %s', (_, player, expected) => {
    for (const write of [avfFile, rmvFile, evfFile, rawvfWithName]) {
      expect(watch(write({ player }), '', { TextDecoder }).meta.player).toBe(expected);
    }
  });

  test('in GBK is read as Western without a TextDecoder', () => {
    expect(watch(avfFile({ player: GBK })).meta.player).toBe('Íõ¼Î');
  });

  test('may be missing', () => {
    expect(watch(avfFile({ player: '' })).meta).not.toHaveProperty('player');
    expect(watch(rmvFile({ player: '' })).meta.player).toBe('nick');
  });
});

describe('AVF', () => {
  test('knows the size of a standard level', () => {
    const layout = [...Array(6).fill('........'), '......**', '********'];
    const { config, view } = watch(avfFile({ level: 3, layout, events: 'lc0,0 lr0,0' }));
    expect([config.layout, view.status]).toEqual([layout, 'won']);
  });

  test('reads pixels and seconds past 255', () => {
    const layout = Array(20).fill(`*${'.'.repeat(29)}`);
    const events = `lc0,0 ${'mv0,0 '.repeat(2600)}lr29,19`;
    expect(watch(avfFile({ layout, events })).moves).toEqual(['r29,19+260100']);
  });

  test('finds a first click far to the right', () => {
    const layout = [`*${'.'.repeat(59)}`];
    expect(watch(avfFile({ layout, events: 'lc50,0 lr50,0' })).moves).toEqual(['r50,0+100']);
  });

  test('reads the footer of old versions', () => {
    expect(watch(avfFile({ footer: 'Bob\rArbiter 0.44\r' })).meta.player).toBe('Bob');
  });
});

test('RMV sets the flags that came before the start', () => {
  const { moves } = watch(rmvFile({ preflags: [[4, 2]], cellSize: 24, events: 'lr0,0' }));
  expect(moves).toEqual(['F4,2+0', 'r0,0+0']);
});

test("EVF 4 counts the time of events that are not the mouse's", () => {
  const extraEvents = [
    [255, 1, 0],
    [99, 1],
    [111, 2, 0, 0],
    [200, 3, 39, 16, Array(8).fill(0)],
    [201, 4, 39, 16, 'text', 0],
  ];
  expect(watch(evfFile({ extraEvents })).view.elapsedMs).toBe(900 + 256 + 1 + 2 + 3 + 4);
});

test('RAWVF takes every form of event line', () => {
  const header = 'width: 5\nHEIGHT : 3\nMines: 2\nSkin:\nBoard:\n000*0\n00000\n0000*\n';
  const events = [
    '-0.50 rc (50 2)',
    '-0.400 rr 4 1 (50 2) ()',
    '-0.1 lc (2 2) (l)',
    '0.000 start',
    '0,000 lr (2 2)',
    'number0 1 1',
    '0.5 sx 3',
    '1.001 mc 3 2 (40 20)',
    '0.9 mr (40 20)',
  ];
  const { moves, view } = watch(utf8(header + events.join('\n')));
  expect(moves).toEqual(['f3,0+0', 'r0,0+500', 'c2,1+1001']);
  expect(view.elapsedMs).toBe(1001);
});

const OTHER_RULES = 'is not supported: it is not played by the classic rules';
const edit = (from, to) => utf8(rawvfText().replace(from, to));

test.each([
  [avfFile({ events: 'lc0,0 bad0,0' }), 'AVF, byte 86: unknown mouse event 99'],
  [avfFile().with(10, 4), 'AVF, byte 10: the mine at x 3, y 3 is off the 5×3 board'],
  [avfFile().slice(0, 100), 'AVF, byte 100: the file ends inside the mouse events'],
  [rmvFile({ mode: 11 }), `game mode 11 (recursive chords or flags) ${OTHER_RULES}`],
  [rmvFile({ preflags: [[5, 0]] }), 'the flag at x 5, y 0 is off the board'],
  [rmvFile({ extraEvents: [8] }), /^RMV, byte \d+: unknown event 8$/],
  [rmvFile({ version: 1, extraEvents: [28, 0, 0] }), 'unknown event 28'],
  [rmvFile({ version: 3 }), 'RMV, byte 4: version 3 is not 1 or 2'],
  [rmvFile({ cellSize: 0 }), 'the cells are 0 pixels wide'],
  [rmvFile().with(17, 9), 'the board section overruns its 9 bytes'],
  [evfFile({ mode: 65535 }), `EVF, byte 8: game mode 65535 (no rules) ${OTHER_RULES}`],
  [evfFile({ mines: 3 }), 'the number of mines on the board must be 3, as stated, got 2'],
  [evfFile({ layout: ['**'] }), 'EVF, byte 5: 2 mines leave no safe cell on a 2×1 board'],
  [evfFile({ extraEvents: [50] }), /^EVF, byte \d+: unknown event 50$/],
  [evfFile({ version: 2, extraEvents: [13] }), 'unknown event 13'],
  [rawvf({ header: ['Level: Marathon'] }), `RAWVF, line 8: level "Marathon" ${OTHER_RULES}`],
  [rawvf({ header: ['Mode: hexagon'] }), `mode "hexagon" ${OTHER_RULES}`],
  [rawvf({ header: ['Mode: cheat', 'SuperClick: On'] }), `superclick "On" ${OTHER_RULES}`],
  [edit('Width: 5', 'Width: 99999'), 'line 3: width must be a whole number from 1 to 2048'],
  [edit('Height: 3\n', ''), 'RAWVF, line 7: the header has no Height'],
  [edit('00000', '0000'), 'RAWVF, line 10: row 2 of 3 must be 5 cells wide, got 4'],
  [edit('Off', 'maybe'), 'RAWVF, line 6: marks must be on or off, got "maybe"'],
  [edit('mv', 'zz'), 'RAWVF, line 14: unknown event "0.100 zz (24 24)"'],
  [edit(/ 24\)\n$/, ''), 'RAWVF, line 24: the event "1.100 lr (72" lacks its pixels'],
])('refuses a damaged file, or other rules (%#)', (bytes, message) => {
  expect(() => parseFile(bytes)).toThrow(message);
});

test.each([
  ['AVF', 'a.avf', avfFile({ footer: 'Ann\rA' })],
  ['RMV', 'a.rmv', rmvFile({ version: 1 })],
  ['RMV', 'a.rmv', rmvFile()],
  ['EVF', 'a.evf', evfFile({ version: 3 })],
  ['EVF', 'a.evf', evfFile()],
])('an %s file that is cut anywhere says so (%#)', (title, name, bytes) => {
  for (let length = 1; length < bytes.length; length++) {
    expect(() => parseFile(bytes.slice(0, length), { name }), `${length} bytes`).toThrow(
      new RegExp(`^${title}, byte \\d+: the file ends`),
    );
  }
});
