import { createMinesweeper } from '@games/minesweeper-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { toSavedGame, toSession } from '../saves/games.ts';
import { Session } from './session.ts';

const LAYOUT = ['*.*..', '.....', '.....', '*....'];
const START = { x: 4, y: 3 };
const OPENED = ['###10', '#2110', '#1000', '#1000'];

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function opened(seed = 'a') {
  const session = new Session(createMinesweeper({ layout: LAYOUT, seed }), 'shared');
  session.play('reveal', { x: 4, y: 3 });
  return session;
}

test('the clock runs from the first reveal to the last move, but not in a pause', () => {
  const session = new Session(createMinesweeper({ layout: LAYOUT }), 'shared');
  session.play('flag', { x: 2, y: 0 });
  vi.advanceTimersByTime(5000);
  session.play('reveal', { x: 4, y: 3 });
  vi.advanceTimersByTime(1200);
  session.setPaused(true);
  vi.advanceTimersByTime(60_000);
  expect(session.play('reveal', { x: 1, y: 0 })).toBeUndefined();
  session.setPaused(false);
  vi.advanceTimersByTime(34);
  session.play('reveal', { x: 0, y: 0 });
  vi.advanceTimersByTime(9000);
  expect([session.game.status, session.elapsedMs]).toEqual(['lost', 1234]);
});

test('the phase changes with a pause and at the end, but not with an ordinary move', () => {
  const session = opened();
  const before = session.phase.value;
  session.play('reveal', { x: 1, y: 0 });
  expect(session.phase.value).toBe(before);
  session.setPaused(true);
  expect(session.phase.value).toEqual({ ...before, paused: true });
  session.setPaused(false);
  session.play('reveal', { x: 0, y: 0 });
  expect(session.phase.value).toMatchObject({ status: 'lost', finalView: session.game.view() });
});

test('undo passes over clicks that did nothing, and counts as help', () => {
  const session = opened();
  session.play('reveal', { x: 1, y: 0 });
  session.play('chord', { x: 1, y: 1 });
  session.play('reveal', { x: 4, y: 3 });
  session.undo();
  expect(session.state.value).toMatchObject({ view: { rows: OPENED, clicks: 1 }, helped: true });
  expect(session.toReplay().meta).toEqual({ board: 'shared', helped: true });
});

test('undoing the first reveal puts the clock back to nothing', () => {
  const session = opened();
  vi.advanceTimersByTime(3000);
  session.undo();
  vi.advanceTimersByTime(3000);
  expect([session.game.status, session.elapsedMs, session.undo()]).toEqual(['ready', 0, false]);
});

test('a first click on a mine is not handed on as the cell to start from', () => {
  const session = new Session(createMinesweeper({ layout: LAYOUT }), 'shared');
  session.play('reveal', { x: 0, y: 0 });
  expect([session.details.firstCell, opened().details.firstCell]).toEqual([
    undefined,
    { x: 4, y: 3 },
  ]);
});

test('a saved game comes back paused, with its time and its help', () => {
  const session = opened();
  session.markHelped();
  vi.advanceTimersByTime(2500);
  const resumed = toSession(JSON.parse(JSON.stringify(toSavedGame(session))));
  expect(resumed.state.value).toMatchObject({ view: { rows: OPENED }, paused: true, helped: true });
  expect(resumed.elapsedMs).toBe(2500);
});

test('undoing a mark before the first reveal is no help', () => {
  const session = new Session(createMinesweeper({ layout: LAYOUT }), 'shared');
  session.play('flag', { x: 0, y: 0 });
  expect([session.undo(), session.state.value.helped]).toEqual([true, false]);
});

test('the star takes no mark, and no other cell opens before it', () => {
  const session = new Session(createMinesweeper({ layout: LAYOUT }), 'daily', { start: START });
  session.play('flag', START);
  session.play('reveal', { x: 1, y: 0 });
  expect(session.game.steps).toBe(0);
  session.play('reveal', START);
  expect(session.state.value.view.rows).toEqual(OPENED);
});

test('a save with a flag on the star can be started', () => {
  const game = createMinesweeper({ layout: LAYOUT });
  game.command({ type: 'flag', ...START, at: 0 });
  const session = new Session(game, 'daily', { start: START });
  session.play('reveal', START);
  expect(session.state.value.view.rows).toEqual(OPENED);
});

test('a seeded game has the layout id of its mines, whatever is flagged', () => {
  const session = new Session(createMinesweeper({ seed: 'a', mines: 20 }), 'uniform');
  session.play('reveal', START);
  for (let index = 0; index < 64; index++) session.play('flag', { x: index % 8, y: index >> 3 });
  const { layoutId } = session.identity;

  const game = createMinesweeper({ seed: 'a', mines: 20 });
  game.command({ type: 'reveal', ...START });
  for (let index = 0; index < 64; index++)
    game.command({ type: 'reveal', x: index % 8, y: index >> 3 });
  const layout = game.view().rows.map((row) => row.replace('X', '*').replace(/\d/g, '.'));
  expect(new Session(createMinesweeper({ layout }), 'shared').identity.layoutId).toBe(layoutId);
  expect(opened().identity.layoutId).not.toBe(layoutId);
});
