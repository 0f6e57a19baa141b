import { expect, test } from 'vitest';
import { evfFile, rawvfText, utf8, watch } from '../files.fixture.ts';

// The board, and what the first click opens:   ...*.   001##
//                                              .....   0012#
//                                              ....*   0001#
const START = 'lc0,0 lr0,0';

function commandsOf(file) {
  return watch(file)
    .moves.map((move) => move.split('+')[0])
    .join(' ');
}

test.each([
  ['left opens where it comes up', 'lc4,1 lr4,0', 'r4,0'],
  ['left on an open cell is a wasted click', 'lc1,1 lr1,1', 'r1,1'],
  ['right marks where it goes down', 'rc3,0 rr4,0', 'f3,0'],
  ['right on an open cell is a wasted click', 'rc1,1 rr1,1', 'f1,1'],
  ['which leaves alone the cell that it slides to', 'rc1,1 rr4,0', '#4,0'],
  ['both chord when left comes up first', 'lc2,1 rc2,1 lr2,1 rr2,1', 'c2,1'],
  ['both chord when right comes up first', 'rc2,1 lc2,1 rr2,1 lr4,0', 'c2,1'],
  ['right marks nothing while left is down', 'lc3,0 rc3,0 lr3,0 rr3,0', 'c3,0'],
  ['a click and a half', 'rc3,0 lc2,1 lr2,1 rr2,1', 'f3,0 c2,1'],
  ['chords go on while right is held', 'rc1,1 lc1,1 lr1,1 lc2,1 lr2,1 rr2,1', 'c1,1 c2,1'],
  ['chords go on while left is held', 'lc1,1 rc1,1 rr1,1 rc2,1 rr2,1 lr4,0', 'c1,1 c2,1'],
  ['left opens again after a chord', 'lc1,1 rc1,1 rr1,1 lr1,1 lc4,0 lr4,0', 'c1,1 r4,0'],
  ['middle chords', 'mc1,1 mr2,1', 'c2,1'],
  ['Shift chords for one click', 'sc2,1 lr2,1 lc4,0 lr4,0', 'c2,1 r4,0'],
  ['a release without its press does nothing', 'lr4,0 rr4,0 mr4,0 lc4,1 lr4,1', 'r4,1'],
  ['left off the board is wasted', 'lc4,0 lr5,0 lc0,0 lr-1,9', '#4,0 r0,2'],
  ['and keeps a flag', 'rc3,0 rr3,0 lc3,0 lr3,-1', 'f3,0 F3,0'],
  ['right off the board is wasted', 'rc5,0 rr5,0', '#4,0'],
  ['a chord off the board is nothing', 'lc2,1 rc2,1 rr2,-1 lr4,0 lc4,1 lr4,1', 'r4,1'],
  ['nothing follows the end', 'lc3,0 lr3,0 lc4,0 lr4,0', 'r3,0'],
])('%s', (_, events, commands) => {
  expect(commandsOf(utf8(rawvfText({ events: `${START} ${events}` })))).toBe(`r0,0 ${commands}`);
});

test.each([
  ['the first press may be missing', 'mv0,0 lr0,0', 'r0,0'],
  ['a click off the board before the start is none', `lc2,-2 lr2,-2 ${START}`, 'r0,0'],
  ['flags set before the start', `pf3,0 ${START}`, 'F3,0 r0,0'],
  ['"the other button goes down"', `${START} lc2,1 cc2,1 rr2,1 lr4,0`, 'r0,0 c2,1'],
  ['"the button changes"', 'l0,0 l0,0 r3,0 r3,0 m2,1 m2,1', 'r0,0 f3,0 c2,1'],
])('%s', (_, events, commands) => {
  expect(commandsOf(evfFile({ events }))).toBe(commands);
});

const MARK = 'rc3,0 rr3,0';

test.each([
  [false, `${MARK} ${MARK}`, '#'],
  [true, `${MARK} ${MARK}`, '?'],
  [true, `${MARK} ${MARK} ${MARK}`, '#'],
  [false, `mt0,0 ${MARK} ${MARK}`, '?'],
  [true, `mt0,0 ${MARK} ${MARK}`, '#'],
  [false, `mt0,0 ${MARK} ${MARK} mt0,0 ${MARK}`, '#'],
])('with question marks %s, %s leaves %s', (marks, events, symbol) => {
  expect(watch(utf8(rawvfText({ marks, events }))).view.rows[0][3]).toBe(symbol);
});
