// A whole Minesweeper interface: it turns clicks into commands, and draws the view.
// Run `npx vite` in this folder. `?seed=…` in the address picks the board.

import { createMinesweeper, type MinesweeperCommand } from '@games/minesweeper-core';

const seed = new URLSearchParams(location.search).get('seed') ?? undefined;
const game = createMinesweeper({ preset: 'easy9', firstClick: 'opening', seed });
const board = document.querySelector('#board') as HTMLElement;
const status = document.querySelector('#status') as HTMLElement;

function play(type: MinesweeperCommand['type'], x: number, y: number): void {
  game.command({ type, x, y, at: Math.round(performance.now()) });
  draw();
}

function cell(symbol: string, x: number, y: number): HTMLElement {
  const button = document.createElement('button');
  button.textContent = symbol === '#' ? '' : symbol;
  button.onclick = () => play(/\d/.test(symbol) ? 'chord' : 'reveal', x, y);
  button.oncontextmenu = (event) => {
    event.preventDefault();
    play('flag', x, y);
  };
  return button;
}

function draw(): void {
  const view = game.view();
  status.textContent = `${view.status}, ${view.minesLeft} mines left`;
  board.style.gridTemplateColumns = `repeat(${view.width}, auto)`;
  board.replaceChildren(
    ...view.rows.flatMap((row, y) => [...row].map((symbol, x) => cell(symbol, x, y))),
  );
}

draw();
