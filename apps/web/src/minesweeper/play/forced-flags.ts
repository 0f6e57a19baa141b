import { blockAround, type Cell, isClosed, isNumber, symbolAt } from '../cell.ts';

/** The unflagged neighbours of a number that needs a mine in every covered cell around it. */
export function forcedFlags(rows: readonly string[], cell: Cell): Cell[] {
  const number = symbolAt(rows, cell);
  const block = blockAround(cell);
  const closed = block.filter((near) => isClosed(symbolAt(rows, near)));
  const flags = block.filter((near) => symbolAt(rows, near) === 'F');
  return isNumber(number) && closed.length + flags.length === Number(number) ? closed : [];
}
