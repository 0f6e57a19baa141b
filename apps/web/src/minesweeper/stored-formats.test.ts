import { readFileSync } from 'node:fs';
import { GameError } from '@games/minesweeper-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../shell/problem.ts';
import type { Store } from '../shell/store.ts';
import { practised } from './play/practised.ts';
import { fromSave, saves } from './play/saves.ts';
import type { Session } from './play/session.ts';
import { parseBoardLink, parseBoardQuery } from './play/shared-board.ts';
import { records } from './records/store.ts';
import { lastChoice, settings } from './settings.ts';

const golden = (name: string) =>
  readFileSync(new URL(`../../golden/${name}`, import.meta.url), 'utf8');
const STORES = {
  ...JSON.parse(golden('minesweeper-stores-v1.json')),
  [practised.key]: JSON.parse(golden('minesweeper-practised-v1.json')),
};
const LINK = golden('minesweeper-board-link-v1.json');
const openQuery = (text: string) => parseBoardQuery(Object.fromEntries(new URLSearchParams(text)));
const TOP_ROWS = ['####1000', '###21000', '#2110000'];

function importGolden<T>(store: Store<T>): T {
  const takeIn = store.prepareImport(STORES[store.key]);
  if (typeof takeIn === 'string') throw new Error(`${store.key} is ${takeIn}`);
  takeIn();
  return store.get();
}

test('settings, records and games of version 1 still open', () => {
  expect(importGolden(settings)).toMatchObject({ theme: 'classic', longPressMs: 250 });
  expect(importGolden(lastChoice)).toEqual({ width: 30, height: 16, mines: 99, kind: 'no-guess' });
  expect(importGolden(records)[0].games[1].win).toEqual({ ms: 12340, clicks: 21, bbbv: 17 });
  const session = fromSave(importGolden(saves)[0]);
  expect(session.get().view.rows.slice(0, 3)).toEqual(TOP_ROWS);
  expect([session.elapsedMs, session.get().view.minesLeft]).toEqual([4200, 9]);
});

test('a board that version 1 remembers as practised is still practice', () => {
  importGolden(practised);
  expect(openQuery('seed=club-night').get().helped).toBe(true);
  expect(openQuery('seed=another').get().helped).toBe(false);
});

test('a board link of version 1 still gives its board', () => {
  const session = parseBoardLink(LINK);
  expect(session.start).toEqual({ x: 3, y: 3 });
  session.play('reveal', { x: 3, y: 3 });
  expect(session.get().view.rows.slice(0, 3)).toEqual(TOP_ROWS);
});

test.each([
  ['{"format":1', 'the link does not hold a board'],
  ['{"format":2,"board":"new"}', 'the board link has format 2'],
  ['{"format":1,"options":{"mines":64}}', 'mines must be'],
  ['{"format":1,"options":{"width":2000}}', 'the limit is 255×255'],
  ['{"format":1,"options":{},"start":{"x":8,"y":0}}', 'the start cell (8, 0) is off the board'],
])('the link %s is refused', (text, message) => {
  expect(() => parseBoardLink(text)).toThrow(message);
});

test('an address gives its options to the engine', () => {
  const { config } = openQuery('width=9&mines=12&seed=007&placement=spread').game;
  expect(config).toMatchObject({
    width: 9,
    height: 8,
    mines: 12,
    seed: '007',
    placement: 'spread',
  });
});

/** The text with a stretch of it replaced. */
function damaged(text: string) {
  const patch = fc.oneof(
    fc.constantFrom('', '0', '-1', '1e99', 'null', '[]', '{}', '"'),
    fc.string(),
  );
  return fc
    .tuple(fc.nat(text.length), fc.nat(6), patch)
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
}

function openSave(text: string): Session {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Problem('not JSON');
  }
  const takeIn = saves.prepareImport(saved);
  if (typeof takeIn === 'string') throw new Problem(takeIn);
  saves.set([]);
  takeIn();
  return fromSave(saves.get()[0]);
}

test.each([
  ['link', LINK, parseBoardLink],
  ['address', 'width=9&height=9&mines=12&seed=a&firstClick=opening', openQuery],
  ['save', JSON.stringify(STORES[saves.key]), openSave],
])('a damaged %s gives a game or a plain error', (_, text, open) => {
  const property = fc.property(damaged(text), (input) => {
    try {
      return open(input).get().view.rows.length > 0;
    } catch (error) {
      return error instanceof GameError || error instanceof Problem;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
