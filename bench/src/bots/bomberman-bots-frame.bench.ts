// The time that seven `search` bots take together in a tick at `realtime`, which is one frame.

import type { BombermanBot, BombermanOptions } from '@games/bomberman-core';
import { hunter, search } from '@games/bomberman-core/bots';
import { percentile, report } from '../measure.ts';
import { GAMES, play } from './bot-games.ts';

const GAMES_TIMED: Record<string, BombermanOptions> = {
  'no other option': {},
  'party items in the carnival': { items: 'party', arena: 'carnival' },
  'party items, teams, solid players and fog': {
    items: 'party',
    teams: [0, 1, 0, 1, 0, 1, 0, 1],
    rules: { sight: 4, solidPlayers: true },
  },
};

for (const [name, options] of Object.entries(GAMES_TIMED)) {
  const frameMs: number[] = [];
  let tick = -1;
  // The clock, since processor time is too coarse for one tick. Load can only make this look worse.
  const timedSearch: BombermanBot = (context) => {
    const decide = search(context);
    return (view) => {
      const start = performance.now();
      const move = decide(view);
      const ms = performance.now() - start;
      frameMs.push(view.tick === tick ? (frameMs.pop() ?? 0) + ms : ms);
      tick = view.tick;
      return move;
    };
  };
  const games = Math.ceil(GAMES / 10);
  play(
    { ...options, mode: 'battle', players: 8 },
    [hunter, timedSearch],
    games,
    Infinity,
    () => {},
  );
  report(`99th percentile, ${name}`, percentile(frameMs, 99), 'ms');
}
