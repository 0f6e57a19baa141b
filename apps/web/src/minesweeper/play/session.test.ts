import { createMinesweeper } from '@games/minesweeper-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fromSave, toSave, withSave } from './saves.ts';
import { Session } from './session.ts';

const LAYOUT = ['*.*..', '.....', '.....', '*....'];
const OPENED = ['###10', '#2110', '#1000', '#1000'];

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function opened(seed = 'a') {
  const session = new Session(createMinesweeper({ layout: LAYOUT, seed }), { kind: 'shared' });
  session.play('reveal', { x: 4, y: 3 });
  return session;
}

test('the clock runs from the first reveal to the last move, but not in a pause', () => {
  const session = new Session(createMinesweeper({ layout: LAYOUT }), { kind: 'shared' });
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

test('undo passes over clicks that did nothing, and counts as help', () => {
  const session = opened();
  session.play('reveal', { x: 1, y: 0 });
  session.play('chord', { x: 1, y: 1 });
  session.play('reveal', { x: 4, y: 3 });
  session.undo();
  expect(session.get()).toMatchObject({ view: { rows: OPENED, clicks: 1 }, helped: true });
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
  const session = new Session(createMinesweeper({ layout: LAYOUT }), { kind: 'shared' });
  session.play('reveal', { x: 0, y: 0 });
  expect([session.notes.firstCell, opened().notes.firstCell]).toEqual([undefined, { x: 4, y: 3 }]);
});

test('a saved game comes back paused, with its time and its help', () => {
  const session = opened();
  session.noteHelp();
  vi.advanceTimersByTime(2500);
  const resumed = fromSave(JSON.parse(JSON.stringify(toSave(session, 1))));
  expect(resumed.get()).toMatchObject({ view: { rows: OPENED }, paused: true, helped: true });
  expect(resumed.elapsedMs).toBe(2500);
});

test('saves keep the five latest games, and a finished one only until the next', () => {
  const save = (seed: string, changedAt = 1) => toSave(opened(seed), changedAt);
  const seeds = (list: { seed: string }[]) => list.map(({ seed }) => seed).join('');
  expect(seeds([...'abcdef'].map((seed) => save(seed)).reduce(withSave, []))).toBe('fedcb');
  expect(seeds(withSave([{ ...save('a'), underWay: false }, save('b')], save('c')))).toBe('cb');
});

test('an older copy of a game does not overwrite the newer', () => {
  const newer = toSave(opened(), 20);
  expect(withSave([newer], toSave(opened(), 10))).toEqual([newer]);
});
