// The rules: what a reveal, a chord and a mark do to the state, and when the game ends.
// An opening spreads by breadth-first flood fill.

import { isOver } from '@games/kernel';
import {
  type Board,
  Cover,
  canOpen,
  countOf,
  coverOf,
  hasExploded,
  isMine,
  sizeOfSet,
} from '../state/board.ts';
import type { State } from '../state/state.ts';
import type { Mark, MinesweeperEvent, MinesweeperRefusal } from '../types.ts';
import { isAction, Verb, verbOf, xOf, yOf } from './action.ts';
import { drawMines } from './placement.ts';

type Events = MinesweeperEvent[] | undefined;
type OpenedCell = Extract<MinesweeperEvent, { type: 'opened' }>['cells'][number];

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
  const x = xOf(action);
  const y = yOf(action);
  if (x >= board.width || y >= board.height) return 'out-of-bounds';

  state.clicks++;
  const index = board.indexOf(x, y);
  const verb = verbOf(action);
  if (verb === Verb.Reveal) reveal(state, index, events);
  else if (verb === Verb.Chord) chord(state, index, events);
  else mark(state, index, verb, events);
  return undefined;
}

function reveal(state: State, index: number, events: Events): void {
  const { cells } = state.board;
  if (!canOpen(cells[index])) return;
  if (state.status === 'ready') start(state, index);
  if (isMine(cells[index])) explode(state, index, events);
  else open(state, index, events);
  checkEnd(state, events);
}

function start(state: State, firstClick: number): void {
  const { board, config, stream } = state;
  if (!config.layout) drawMines(board, stream, config, firstClick);
  state.status = 'playing';
}

function chord(state: State, index: number, events: Events): void {
  const { board } = state;
  const { cells, around } = board;
  const cell = cells[index];
  if (coverOf(cell) !== Cover.Open || flagsAround(board, index) !== countOf(cell)) return;

  const opened: OpenedCell[] | undefined = events && [];
  openAround(state, index, opened);
  if (opened?.length) events?.push({ type: 'opened', cells: opened });
  // Whatever is still covered and has no flag is a mine.
  for (let side = 0; side < around.length; side++) {
    if (canOpen(cells[index + around[side]])) explode(state, index + around[side], events);
  }
  checkEnd(state, events);
}

function mark(state: State, index: number, verb: Verb, events: Events): void {
  const { board } = state;
  const before = coverOf(board.cells[index]);
  const after = nextCover(before, verb, state.config.questionMarks);
  if (before === Cover.Open || before === after || hasExploded(board.cells[index])) return;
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

function open(state: State, index: number, events: Events): void {
  const { board } = state;
  board.open(index);
  state.revealed++;
  const opened = events && [describeOpened(board, index)];
  if (countOf(board.cells[index]) === 0) openAround(state, index, opened);
  if (opened) events.push({ type: 'opened', cells: opened });
}

/**
 * Opens a cell's safe neighbours, and those of every 0 that this opens. It goes breadth first, so
 * that `opened` lists the nearest cells first. The cells that it spread from stay in `scratch`.
 */
function openAround(state: State, centre: number, opened: OpenedCell[] | undefined): void {
  const { board } = state;
  const queue = board.scratch;
  queue[0] = centre;
  for (let next = 0, length = 1; next < length; next++) {
    const index = queue[next];
    const neighbours = board.openSafeNeighbours(index);
    state.revealed += sizeOfSet(neighbours);
    for (let zeros = neighbours & board.zerosAround(index); zeros !== 0; zeros &= zeros - 1) {
      queue[length++] = board.firstOf(index, zeros);
    }
    for (let rest = neighbours; opened && rest !== 0; rest &= rest - 1) {
      opened.push(describeOpened(board, board.firstOf(index, rest)));
    }
  }
}

function describeOpened(board: Board, index: number): OpenedCell {
  return { x: board.xOf(index), y: board.yOf(index), count: countOf(board.cells[index]) };
}

function explode(state: State, index: number, events: Events): void {
  const { board } = state;
  board.explode(index);
  if (state.livesLeft > 0) state.livesLeft--;
  if (state.livesLeft === 0) {
    state.status = 'lost';
  } else {
    // As a flag, it counts in chords and in the mines left, and cannot go off again.
    board.setCover(index, Cover.Flag);
    state.flags++;
  }
  events?.push({ type: 'exploded', x: board.xOf(index), y: board.yOf(index) });
}

function checkEnd(state: State, events: Events): void {
  if (state.revealed + state.mines === state.board.area) state.status = 'won';
  if (events) reportEnd(state, events);
}

function reportEnd({ status }: State, events: MinesweeperEvent[]): void {
  if (status === 'won' || status === 'lost') events.push({ type: 'ended', status });
}
