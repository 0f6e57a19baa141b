import { isOver } from '@games/kernel';
import { isAction, Verb, verbOf, xOf, yOf } from './action.ts';
import { type Board, Cover, canOpen, canOpenSafely, countOf, coverOf, isMine } from './board.ts';
import { drawMines } from './placement.ts';
import type { State } from './state.ts';
import type { Mark, MinesweeperEvent, MinesweeperRefusal } from './types.ts';

type Events = MinesweeperEvent[] | undefined;

/** The mark that each `Cover` but `Open` stands for. */
const MARKS: readonly Mark[] = ['none', 'flag', 'question'];

export function playAction(
  state: State,
  action: unknown,
  events: Events,
): MinesweeperRefusal | undefined {
  if (isOver(state.status)) return 'game-over';
  if (!isAction(action)) return 'bad-command';
  const { board } = state;
  if (xOf(action) >= board.width || yOf(action) >= board.height) return 'out-of-bounds';

  state.clicks++;
  const index = board.indexOf(xOf(action), yOf(action));
  const verb = verbOf(action);
  if (verb === Verb.Reveal) reveal(state, index, events);
  else if (verb === Verb.Chord) chord(state, index, events);
  else mark(state, index, verb, events);
  return undefined;
}

function reveal(state: State, index: number, events: Events): void {
  const { board, config } = state;
  if (!canOpen(board.cells[index])) return;
  if (state.status === 'ready') {
    if (!config.layout) drawMines(board, state.stream, config, index);
    state.status = 'playing';
  }
  if (isMine(board.cells[index])) explode(state, index, events);
  else spreadOpening(state, openCell(board, index, 0), events);
  checkEnd(state, events);
}

function chord(state: State, index: number, events: Events): void {
  const { board } = state;
  const { cells, around } = board;
  const cell = cells[index];
  if (coverOf(cell) !== Cover.Open || flagsAround(board, index) !== countOf(cell)) return;

  spreadOpening(state, openSafeNeighbours(board, index, 0), events);
  // Whatever is still shut and has no flag is a mine.
  for (let side = 0; side < around.length; side++) {
    if (canOpen(cells[index + around[side]])) explode(state, index + around[side], events);
  }
  checkEnd(state, events);
}

function mark(state: State, index: number, verb: Verb, events: Events): void {
  const { board } = state;
  const before = coverOf(board.cells[index]);
  const after = nextCover(before, verb, state.config.questionMarks);
  if (before === Cover.Open || before === after) return;
  board.setCover(index, after);
  if (before === Cover.Flag) state.flags--;
  if (after === Cover.Flag) state.flags++;
  events?.push({ type: 'marked', x: board.xOf(index), y: board.yOf(index), mark: MARKS[after] });
}

function nextCover(cover: Cover, verb: Verb, questionMarks: boolean): Cover {
  if (verb === Verb.SetFlag) return Cover.Flag;
  if (verb === Verb.SetQuestion) return Cover.Question;
  if (verb === Verb.ClearMark) return Cover.Plain;
  if (cover === Cover.Plain) return Cover.Flag;
  return cover === Cover.Flag && questionMarks ? Cover.Question : Cover.Plain;
}

function flagsAround({ cells, around }: Board, index: number): number {
  let flags = 0;
  for (let side = 0; side < around.length; side++) {
    if (coverOf(cells[index + around[side]]) === Cover.Flag) flags++;
  }
  return flags;
}

// The cells that one command opens queue up in the board's scratch space. These functions take the
// length of that queue, and return its new length.

function openCell(board: Board, index: number, queued: number): number {
  board.setCover(index, Cover.Open);
  board.scratch[queued] = index;
  return queued + 1;
}

function openIfSafe(board: Board, index: number, queued: number): number {
  return canOpenSafely(board.cells[index]) ? openCell(board, index, queued) : queued;
}

function openSafeNeighbours(board: Board, index: number, queued: number): number {
  let length = queued;
  for (
    let middle = board.above(index);
    middle <= board.below(index);
    middle = board.below(middle)
  ) {
    length = openIfSafe(board, middle - 1, length);
    length = openIfSafe(board, middle, length);
    length = openIfSafe(board, middle + 1, length);
  }
  return length;
}

/** Opens outward from each queued 0. Going breadth first lists the nearest cells first. */
function spreadOpening(state: State, queued: number, events: Events): void {
  const { board } = state;
  const { cells, scratch: queue } = board;
  let length = queued;
  for (let next = 0; next < length; next++) {
    if (countOf(cells[queue[next]]) === 0) length = openSafeNeighbours(board, queue[next], length);
  }
  state.revealed += length;
  if (length > 0) events?.push(openedEvent(board, length));
}

function openedEvent(board: Board, queued: number): MinesweeperEvent {
  const cells = [];
  for (let next = 0; next < queued; next++) {
    const index = board.scratch[next];
    cells.push({ x: board.xOf(index), y: board.yOf(index), count: countOf(board.cells[index]) });
  }
  return { type: 'opened', cells };
}

function explode(state: State, index: number, events: Events): void {
  const { board } = state;
  board.explode(index);
  state.status = 'lost';
  events?.push({ type: 'exploded', x: board.xOf(index), y: board.yOf(index) });
}

function checkEnd(state: State, events: Events): void {
  const { width, height } = state.board;
  if (state.revealed === width * height - state.mines) state.status = 'won';
  const { status } = state;
  if (events && (status === 'won' || status === 'lost')) events.push({ type: 'ended', status });
}
