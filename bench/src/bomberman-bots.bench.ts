import {
  type BombermanBot,
  type BombermanOptions,
  type BombermanView,
  createBomberman,
  createRng,
  definition,
  toAction,
} from '@games/bomberman-core';
import { hunter, idle, search } from '@games/bomberman-core/bots';
import { medianCpuMs, percentile, report } from './measure.ts';

/** `GAMES=1000 pnpm bench bomberman-bots` gives the rates in the manual. */
const GAMES = Number(process.env.GAMES ?? 100);
const FIVE_MINUTES = 5 * 60 * 60;

/** Plays games on the fast tier, a bot's seat going round, and hands over each last view. */
function play(
  options: BombermanOptions,
  [bot, other]: readonly [BombermanBot, BombermanBot],
  games: number,
  maxTicks: number,
  onEnd: (view: BombermanView, seat: number) => void,
): void {
  const game = createBomberman(options);
  const config = definition.publicConfig(game.config);
  const sim = game.toSim();
  const view = sim.view();
  const actions = new Array<number>(config.players).fill(0);
  for (let index = 0; index < games; index++) {
    const seed = `measured ${index}`;
    const botSeat = index % config.players;
    const players = actions.map((_, seat) =>
      (seat === botSeat ? bot : other)({ seat, config, rng: createRng(seed, `bot ${seat}`) }),
    );
    sim.reset(seed);
    for (sim.view(view); view.status === 'playing' && view.tick < maxTicks; sim.view(view)) {
      for (let seat = 0; seat < players.length; seat++)
        actions[seat] = toAction(players[seat]?.(view));
      sim.advance(actions);
    }
    onEnd(view, botSeat);
  }
}

function reportRate(what: string, count: number, total: number): void {
  const rate = count / total;
  const margin = 196 * Math.sqrt((rate * (1 - rate)) / total);
  report(what, `${(100 * rate).toFixed(1)} ± ${margin.toFixed(1)}`, `% of ${total}`);
}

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

// The clock, since processor time is too coarse for one tick. Load can only make this look worse.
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
play({ mode: 'battle' }, [timedSearch, hunter], 40, Infinity, () => {});
report('search, realtime: a tick at the 99th percentile', percentile(thinkingMs, 99), 'ms');

for (const [name, bot] of Object.entries({ hunter, search })) {
  for (const level of [1, 5]) {
    let won = 0;
    play({ level }, [bot, bot], GAMES, FIVE_MINUTES, ({ status }) => {
      if (status === 'won') won++;
    });
    reportRate(`${name} clears level ${level} within five minutes`, won, GAMES);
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
