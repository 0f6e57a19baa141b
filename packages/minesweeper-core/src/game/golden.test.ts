// These files are a promise to everyone who has stored a replay. Never write them again.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadMinesweeper } from '../index.ts';

const folder = new URL('../../golden/', import.meta.url);

it.each(readdirSync(folder))('%s plays to its digests and its last board', (name) => {
  const replay = JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
  const game = loadMinesweeper(replay);
  expect(game.view().rows).toEqual(replay.meta.lastBoard);
  expect(game.toReplay()).toEqual(replay);
});
