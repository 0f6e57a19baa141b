// If this fails because a bot was meant to change: raise it in `botVersions`, run the commands
// that its headers in golden/built-in-bots.jsonl describe, and add those results to that file.

import { join } from 'node:path';
import { playGame } from '@games/kernel/contract';
import { expect, test } from 'vitest';
import { GAME_NAMES, loadGame } from '../games/registry.ts';
import { readResults } from '../results/read.ts';
import { findBots } from './source.ts';

let header = {};
const stored = [
  ...readResults(join(import.meta.dirname, '../../golden/built-in-bots.jsonl')),
].flatMap((entry) => {
  if (entry.kind === 'game') return { run: header, record: entry.record };
  header = entry.run;
  return [];
});

for (const game of GAME_NAMES) {
  const plugin = await loadGame(game);
  test.each(Object.entries(await plugin.loadBots()))(
    `${game}'s %s plays the games that are stored for its version`,
    async (name, bot) => {
      const [{ revision }] = await findBots(plugin, [name], 1);
      const own = stored.filter(
        ({ run }) => run.game === game && run.bots[0] === name && run.sources[name] === revision,
      );
      expect(own).not.toEqual([]);
      for (const { run, record } of own) {
        const options = { ...run.config, seed: record.seed };
        const played = await playGame(plugin.definition, {
          options,
          bots: [bot],
          maxSteps: run.maxSteps,
        });
        expect({ steps: played.steps, digest: played.game.digest() }).toEqual({
          steps: record.steps,
          digest: record.digest,
        });
      }
    },
  );
}
