import { GCProfiler } from 'node:v8';
import {
  type BombermanOptions,
  type BombermanSim,
  createBomberman,
  definition,
  loadBomberman,
  toAction,
  toInput,
} from '@games/bomberman-core';
import {
  createDangerMap,
  createForwardModel,
  OBSERVATION_PLANES,
  observe,
} from '@games/bomberman-core/bots';
import { medianCpuMs, report } from '../measure.ts';

const BATTLE: BombermanOptions = { mode: 'battle', pace: 'turns' };
const USE = toAction({ use: true });
const MAPS = 64;
const xorshift = Int32Array.of(12345);

/** Idle, one of four ways or a bomb for each seat, from a generator too cheap to hide the engine. */
function drawActions(actions: Uint8Array): void {
  let word = xorshift[0] ?? 1;
  for (let seat = 0; seat < actions.length; seat++) {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    actions[seat] = ((word >>> 16) * 6) >>> 16;
  }
  xorshift[0] = word;
}

function startsOf(options: BombermanOptions): [BombermanSim, ...BombermanSim[]] {
  const start = (seed: number): BombermanSim => createBomberman({ ...options, seed }).toSim();
  return [start(0), ...Array.from({ length: MAPS - 1 }, (_, index) => start(index + 1))];
}

/** Drawing the moves, the step, the end check, and one copy of a ready map for each game. */
function randomBattles(options: BombermanOptions): (steps: number) => void {
  const starts = startsOf(options);
  const sim = starts[0].clone();
  const actions = new Uint8Array(options.players ?? 4);
  const usesItems = options.items !== undefined;
  let games = 0;
  return (steps) => {
    for (let step = 0; step < steps; step++) {
      if (sim.status !== 'playing') sim.copyFrom(starts[games++ % MAPS] ?? starts[0]);
      drawActions(actions);
      // The seats take turns at pressing the second button.
      if (usesItems) actions[step % actions.length] = USE;
      sim.advance(actions);
    }
  };
}

/** A new random key every 14 ticks, and a new map after each game. */
function levelOneOnSim(ticks: number): void {
  const sim = createBomberman({ seed: 0 }).toSim();
  const actions = new Uint8Array(1);
  for (let tick = 0; tick < ticks; tick++) {
    if (sim.status !== 'playing') sim.reset(tick);
    if (tick % 14 === 0) drawActions(actions);
    sim.advance(actions);
  }
}

function levelOneThroughStep(ticks: number): void {
  let game = createBomberman({ seed: 0 });
  const actions = new Uint8Array(1);
  for (let tick = 0; tick < ticks; tick++) {
    if (game.status !== 'playing') game = createBomberman({ seed: tick });
    if (tick % 14 === 0) drawActions(actions);
    game.step([toInput(actions[0] ?? 0)]);
  }
}

function reportRate(what: string, count: number, work: (count: number) => void): void {
  report(what, count / medianCpuMs(() => work(count)) / 1000, 'million/s');
}

function reportTime(what: string, count: number, work: (count: number) => void): void {
  report(what, (medianCpuMs(() => work(count)) * 1e6) / count, 'ns');
}

function reportCollections(what: string, work: () => void): void {
  const collector = new GCProfiler();
  collector.start();
  work();
  report(`garbage collections in ${what}`, collector.stop().statistics.length);
}

const playBattles = randomBattles(BATTLE);
reportRate('battle, turns, four random players: steps on the fast tier', 2e6, playBattles);

reportCollections('10 million of those steps', () => playBattles(1e7));

// Twelve steps in, four bombs have been dropped, and the first flames are up.
const config = definition.parseOptions({ ...BATTLE, seed: 0, rules: { lives: 3 } });
const busy = createBomberman(config).toSim();
for (let step = 0; step < 12; step++)
  busy.advance([0, 1, 2, 3].map((seat) => (step < 2 * seat ? 0 : 9 - (step % 4))));
const spare = busy.clone();
const view = busy.view();
const danger = createDangerMap(config);
const model = createForwardModel(config);
const planes = new Float32Array(OBSERVATION_PLANES.length * view.width * view.height);

reportTime('copyFrom, in the middle of a battle', 3e6, (count) => {
  for (let round = 0; round < count; round++) spare.copyFrom(busy);
});
reportTime('view(reuse)', 3e5, (count) => {
  for (let round = 0; round < count; round++) busy.view(view);
});
reportTime('copyFrom, then view(reuse)', 2e5, (count) => {
  for (let round = 0; round < count; round++) {
    spare.copyFrom(busy);
    spare.view(view);
  }
});
reportTime('view()', 2e5, (count) => {
  for (let round = 0; round < count; round++) busy.view();
});
reportTime('danger map of that view', 3e5, (count) => {
  for (let round = 0; round < count; round++) danger.update(view);
});
reportTime('forward model of that view', 1e5, (count) => {
  for (let round = 0; round < count; round++) model.load(view, 'seed');
});
reportTime('observation of that view', 1e5, (count) => {
  for (let round = 0; round < count; round++) observe(view, 0, planes);
});
reportCollections('a million danger maps and observations', () => {
  for (let round = 0; round < 1e6; round++) {
    danger.update(view);
    observe(view, 0, planes);
  }
});
reportTime('reset, with a new battle map', 5e4, (count) => {
  for (let round = 0; round < count; round++) spare.reset(round);
});

reportRate('classic level 1, realtime: ticks on the fast tier', 3e6, levelOneOnSim);
reportRate('classic level 1, realtime: ticks through step', 1e6, levelOneThroughStep);

const walledIn = createBomberman({ seed: 0, level: 11, rules: { blockPercent: 100 } });
walledIn.step([], 216_000);
const hour = JSON.stringify(walledIn.toReplay());
report(
  'load and check an hour of realtime play with ten enemies',
  medianCpuMs(() => loadBomberman(hour), 3),
  'ms',
);

// Last, so that the figures above are those of a program that plays no party game.
const playSolid = randomBattles({ ...BATTLE, rules: { solidPlayers: true } });
reportRate('battle, turns, four random solid players: steps on the fast tier', 2e6, playSolid);
const playParties = randomBattles({ ...BATTLE, players: 8, items: 'party' });
reportRate(
  'battle, turns, eight random players, party items: steps on the fast tier',
  1e6,
  playParties,
);
reportCollections('5 million of those steps', () => playParties(5e6));
