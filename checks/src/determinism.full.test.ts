// The golden files are a promise to everyone who has stored a game. Never write them again.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, it } from 'vitest';
import { bundle, root, withPage } from './tools.fixture.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const seeded = readJson(join(root, 'checks/golden/seeds.json'));
// Random mixes of the party rules. Each config is stored, so that none depends on today's defaults.
const party = readJson(join(root, 'checks/golden/party.json'));
const replays = ['bomberman-core', 'minesweeper-core'].flatMap((engine) => {
  const folder = join(root, 'packages', engine, 'golden');
  return readdirSync(folder).map((name) => readJson(join(folder, name)));
});

const script = `${await bundle(join(import.meta.dirname, 'seeded-games.fixture.ts'))};
JSON.stringify({
  seeded: Object.fromEntries(Object.keys(bundle.KINDS).map((kind) => [kind, bundle.playSeeds(kind, 250)])),
  party: ${JSON.stringify(party)}.map(({ config }) => bundle.playSeeds('party', 4, config)),
  replays: ${JSON.stringify(replays)}.map(bundle.loadReplay),
})`;

it.each([
  ['Node', () => runInThisContext(script)],
  ['Chromium', () => withPage((page) => page.evaluate(script))],
  ['QuickJS', async () => (await getQuickJS()).evalCode(script)],
])('%s plays 2,400 seeds and every golden replay to the same digests', async (_name, evaluate) => {
  expect(JSON.parse(await evaluate())).toEqual({
    seeded,
    party: party.map(({ digests }) => digests),
    replays: replays.map(({ checkpoints }) => checkpoints.at(-1).digest),
  });
});
