import type { Controls } from './controls.ts';

/** Controls that note each move. Cells in column 0 start open, and a reveal opens its cell. */
export function recordingControls() {
  const moves: string[] = [];
  const opened = new Set<string>();
  const state = { pressed: '' };
  const controls: Controls = {
    isOpen: ({ x, y }) => x === 0 || opened.has(`${x},${y}`),
    reveal({ x, y }) {
      opened.add(`${x},${y}`);
      moves.push(`reveal ${x}`);
    },
    flag: ({ x }) => moves.push(`flag ${x}`),
    chord: ({ x }) => moves.push(`chord ${x}`),
    press(press) {
      state.pressed = press
        ? `${{ chord: 'around', reveal: 'on', flag: 'flag on' }[press.move]} ${press.cell.x}`
        : '';
    },
  };
  return { controls, moves, state };
}
