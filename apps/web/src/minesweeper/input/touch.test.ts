import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recordingControls } from './controls.fixture.ts';
import { createTouch, type Surface } from './touch.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Fingers `a` and `b` on one row of 40 px cells, of which the first is open. A last number is how late the event is handled. */
function play(script: string, flagMode = false) {
  const { controls, moves, state } = recordingControls();
  const surface: Surface = {
    cellAt: ({ x }) => (x < 0 ? undefined : { x: Math.floor(x / 40), y: 0 }),
    panBy: (dx) => moves.push(`pan ${dx}`),
    zoomBy: (factor, around) => moves.push(`zoom ${factor} at ${around?.x}`),
  };
  const settings = () => ({ longPressMs: 300, flagMode });
  const touch = createTouch(controls, surface, settings, () => moves.push('buzz'));
  for (const step of script.split(', ')) {
    const [name, verb, amount, late] = step.split(' ');
    const finger = name === 'a' ? 1 : 2;
    if (name === 'wait') vi.advanceTimersByTime(Number(verb));
    else if (name === 'cancel') touch.cancel();
    else if (name === 'look') moves.push(`shows ${state.pressed}`);
    else if (verb === 'up') touch.up(finger, performance.now() - Number(amount ?? 0));
    else touch[verb](finger, { x: Number(amount), y: 0 }, performance.now() - Number(late ?? 0));
  }
  return moves.join(', ');
}

test.each([
  ['a tap reveals', 'a down 60, wait 299, a up', 'reveal 1'],
  ['a tap on a number chords', 'a down 20, a up', 'chord 0'],
  ['a tap that slips stays on its cell', 'a down 75, a move 85, a up', 'reveal 1'],
  ['a tap beside the board does nothing', 'a down -5, a up', ''],
  ['a long press flags', 'a down 60, wait 300, look, a up', 'buzz, shows flag on 1, flag 1'],
  ['so does one whose start is handled late', 'a down 60 250, wait 100, a up', 'buzz, flag 1'],
  ['and one that is over before it is handled', 'a down 60 450, a up', 'flag 1'],
  ['a tap whose end is handled late reveals', 'a down 60, wait 500, a up 400', 'buzz, reveal 1'],
  ['a drag only pans', 'a down 60, a move 71, wait 999, a up', 'pan 11'],
  ['so does one that comes back', 'a down 60, a move 90, a move 60, a up', 'pan 30, pan -30'],
  ['a pinch zooms', 'a down 60, b down 100, b move 140, b up, a up', 'pan 20, zoom 2 at 100'],
  ['two still fingers do nothing', 'a down 60, b down 100, wait 999, a up, b up', ''],
  ['a finger that returns to a pinch is no tap', 'a down 60, b down 99, b up, b down 99, b up', ''],
  ['a tap after a drag counts', 'a down 60, a move 90, a up, a down 60, a up', 'pan 30, reveal 1'],
  ['a cancelled touch does nothing', 'a down 60, cancel, wait 999, a up', ''],
])('%s', (_, script, moves) => {
  expect(play(script)).toBe(moves);
});

test('flag mode swaps the tap and the long press', () => {
  expect(play('a down 60, a up, a down 100, wait 300, a up', true)).toBe('flag 1, buzz, reveal 2');
});

test.each([false, true])(
  'with flag mode %s, a long rest plays no move if a drag or a pinch follows',
  (flagMode) => {
    expect(play('a down 60, wait 450, a move 90, a up', flagMode)).toBe('buzz, pan 30');
    expect(play('a down 60, wait 450, b down 100, b up, a up', flagMode)).toBe('buzz');
  },
);
