import { expect, test } from 'vitest';
import { recordingControls } from './controls.fixture.ts';
import { createMouse, type MouseButton } from './mouse.ts';

const BUTTONS: Record<string, MouseButton> = { l: 'left', m: 'middle', r: 'right' };

/**
 * A capital presses a button and a small letter releases it, in the column that follows (`-` is
 * off the board; column 0 is open). `>` moves, `^` holds Shift and `*` is a repeated click.
 */
function play(script: string, settings = {}) {
  const { controls, moves, state } = recordingControls();
  const mouse = createMouse(controls, () => ({
    singleClickChord: false,
    flagMode: false,
    ...settings,
  }));
  for (const [letter, column, extra] of script.split(' ')) {
    const cell = column === '-' ? undefined : { x: Number(column), y: 0 };
    const button = BUTTONS[letter.toLowerCase()];
    if (letter === '!') mouse.cancel();
    else if (!button) mouse.move(cell);
    else if (letter in BUTTONS) mouse.up(button, cell);
    else mouse.down(button, cell, { shift: extra === '^', repeated: extra === '*' });
  }
  return [moves.join(', '), state.pressed];
}

test.each([
  ['a left press only sinks the cell', 'L1', '', 'on 1'],
  ['its release reveals', 'L1 l1', 'reveal 1', ''],
  ['the press follows the pointer', 'L1 >2', '', 'on 2'],
  ['the release counts where it falls', 'L1 >2 l2', 'reveal 2', ''],
  ['a release off the board does nothing', 'L1 >- l-', '', ''],
  ['a right press flags at once', 'R1', 'flag 1', ''],
  ['its release does no more', 'R1 >2 r2', 'flag 1', ''],
  ['both buttons sink the neighbours', 'L0 R0', '', 'around 0'],
  ['the first release of both chords', 'L0 R0 r0 l0', 'chord 0', ''],
  ['the second reveals nothing', 'L0 R0 r0 >1 l1', 'chord 0', ''],
  ['a flag, then a chord without letting go', 'R1 >0 L0 l0 r0', 'flag 1, chord 0', ''],
  ['more chords while the right stays down', 'R1 L0 l0 L0 l0 r0', 'flag 1, chord 0, chord 0', ''],
  ['the middle button chords', 'M0 m0', 'chord 0', ''],
  ['Shift and a click chord', 'L0^ l0', 'chord 0', ''],
  ['a double click on an open number chords', 'L0 l0 L0* l0', 'reveal 0, chord 0', ''],
  ['a double click that opens a cell does not', 'L1 l1 L1* l1', 'reveal 1, reveal 1', ''],
  ['nor do two slow clicks', 'L0 l0 L0 l0', 'reveal 0, reveal 0', ''],
  ['nor quick clicks on two cells', 'L1 l1 L0* l0', 'reveal 1, reveal 0', ''],
  ['a release with no press does nothing', 'l1', '', ''],
  ['a cancelled press is forgotten', 'L1 !1 l1', '', ''],
])('%s', (_, script, moves, pressed) => {
  expect(play(script)).toEqual([moves, pressed]);
});

test.each([
  [{ singleClickChord: true }, 'reveal 1, chord 0'],
  [{ flagMode: true }, 'flag 1, chord 0'],
])('with %o, clicks on a covered and an open cell give %s', (settings, moves) => {
  expect(play('L1 l1 L0 l0', settings)).toEqual([moves, '']);
});
