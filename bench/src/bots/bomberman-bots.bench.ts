import { type BombermanBot, type BombermanOptions, createBomberman } from '@games/bomberman-core';
import { hunter, idle, search } from '@games/bomberman-core/bots';
import { medianCpuMs, percentile, report } from '../measure.ts';
import { FIVE_MINUTES, GAMES, play, reportRate } from './bot-games.ts';

const turns = { mode: 'battle', pace: 'turns' } as const;
let steps = 0;
const battleMs = medianCpuMs(() => {
  steps = 0;
  play(turns, [hunter, hunter], 500, Infinity, ({ tick }) => {
    steps += tick;
  });
});
report(
  'battle, turns, four hunters, views and maps included',
  (1000 * steps) / battleMs,
  'steps/s',
);

/** By the clock, since processor time is too coarse for one tick. */
function timeSearch(options: BombermanOptions, games: number): number[] {
  const thinkingMs: number[] = [];
  const timedSearch: BombermanBot = (context) => {
    const decide = search(context);
    return (view) => {
      const start = performance.now();
      const move = decide(view);
      if (view.players[context.seat]?.lives) thinkingMs.push(performance.now() - start);
      return move;
    };
  };
  play(options, [timedSearch, hunter], games, FIVE_MINUTES, () => {});
  return thinkingMs;
}

for (const pace of ['turns', 'realtime'] as const) {
  for (const options of [{ mode: 'battle' }, { level: 10 }] as const) {
    // The games repeat exactly, so the lesser of two times leaves out other programs' turns.
    const first = timeSearch({ ...options, pace }, 10);
    const second = timeSearch({ ...options, pace }, 10);
    const thinkingMs = first.map((ms, index) => Math.min(ms, second[index] ?? ms));
    const game = 'mode' in options ? 'battle' : 'level 10';
    report(`search, ${pace}, ${game}: 99th percentile of a tick`, percentile(thinkingMs, 99), 'ms');
  }
}

for (const pace of ['turns', 'realtime'] as const) {
  const options = { mode: 'battle', pace } as const;
  const tally = (bots: [BombermanBot, BombermanBot], games: number, maxTicks: number) => {
    const counts = { won: 0, decided: 0, bySeat: [0, 0, 0, 0] };
    play(options, bots, games, maxTicks, ({ winner }, seat) => {
      if (winner === null) return;
      counts.decided++;
      counts.bySeat[winner] = (counts.bySeat[winner] ?? 0) + 1;
      if (winner === seat) counts.won++;
    });
    return counts;
  };
  const beforeWalls = createBomberman(options).config.rules.suddenDeathTick - 1;
  const againstIdle = tally([hunter, idle], GAMES, beforeWalls);
  reportRate(`${pace}: hunter beats three idle before the walls`, againstIdle.won, GAMES);
  const { won, decided } = tally([search, hunter], GAMES, Infinity);
  reportRate(`${pace}: search beats three hunters, draws left out`, won, decided);
  const even = tally([hunter, hunter], 10 * GAMES, Infinity);
  reportRate(`${pace}: four hunters draw`, 10 * GAMES - even.decided, 10 * GAMES);
  const shares = even.bySeat.map((count) => ((100 * count) / even.decided).toFixed(1));
  report(`${pace}: their wins by seat`, shares.join(' '), '%');
}
