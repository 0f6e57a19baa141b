// These files are a promise to everyone who has stored a replay. Never write them again.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { definition, loadBomberman, openReplay } from '../index.ts';

const folder = new URL('../../golden/', import.meta.url);

it.each(readdirSync(folder))('%s plays to its digests, events and last board', (name) => {
  const replay = JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
  const game = loadBomberman(replay);
  expect(game.view().rows).toEqual(replay.meta.lastRows);
  expect(game.toReplay()).toEqual(replay);

  const counts = {};
  const viewer = openReplay(definition, replay);
  for (let events = viewer.next(); events; events = viewer.next()) {
    for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
  }
  expect(counts).toEqual(replay.meta.events);
});
