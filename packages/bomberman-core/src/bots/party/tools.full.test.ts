// Holds the bots' tools to the engine, in random games under random mixes of the party rules.

import { expect, it } from 'vitest';
import { playAtRandom, seeds } from '../../games.fixture.ts';
import { definition, playGame } from '../../index.ts';
import { randomOptions } from '../../party.fixture.ts';
import {
  createDangerMap,
  easyHunter,
  hunter,
  legalActions,
  NEVER,
  observationPlanes,
  observe,
  random,
  search,
} from '../index.ts';

/** Yields a sim in every few ticks of many games. */
function* positions(games, every) {
  for (const seed of seeds(games)) {
    const options = randomOptions(seed);
    const config = definition.publicConfig(definition.parseOptions(options));
    for (const { sim } of playAtRandom(options, seed, 150)) {
      const view = sim.view();
      if (view.tick % every === 0)
        yield {
          sim,
          view,
          config,
          seat: view.tick % config.players,
          where: `seed ${seed}, tick ${view.tick}`,
        };
    }
  }
}

/** Counts how often each kind of case came up, so that a test cannot pass by meeting none. */
function count(met, cases) {
  for (const [name, isMet] of Object.entries(cases)) met[name] = (met[name] ?? 0) + (isMet ? 1 : 0);
}

const rarelyMet = (met) => Object.keys(met).filter((name) => met[name] < 5);

it('the danger map has each first flame that the engine lights while nobody acts', () => {
  const met = {};
  for (const { sim, view, config, seat, where } of positions(150, 3)) {
    const danger = createDangerMap(config, seat);
    danger.update(view);
    const isHarmless = (other) =>
      config.rules.friendlyFire === false &&
      other !== seat &&
      (config.mode === 'classic' || (config.teams && config.teams[other] === config.teams[seat]));
    const placesIn = ({ players, enemies }) =>
      [...players, ...enemies].map(({ x, y, lives }) => [x, y, lives !== 0]).join();
    const burnsIn = new Int32Array(danger.burnsIn.length).fill(NEVER);
    const lastFlame = new Int32Array(burnsIn.length);
    const future = sim.clone();
    const later = future.view();
    let time = 0;
    // It runs until something happens that the map does not claim to know.
    for (; time <= config.rules.fuseTicks; time++) {
      for (const { x, y, ownerTicks, bossTicks = 0 } of later.flames) {
        const ticks = Math.max(bossTicks, ...ownerTicks.filter((_, other) => !isHarmless(other)));
        if (ticks === 0) continue;
        burnsIn[y * view.width + x] = Math.min(burnsIn[y * view.width + x], time);
        lastFlame[y * view.width + x] = time + ticks;
      }
      for (const { x, y, tick } of view.closing) {
        if (tick === later.tick)
          burnsIn[y * view.width + x] = Math.min(burnsIn[y * view.width + x], time);
      }
      const events = [];
      const isOver = future.advance([], events);
      future.view(later);
      const isSurprise = events.some(({ type }) =>
        /bomb-placed|bomb-kicked|player-out|boss-warned|boss-killed/.test(type),
      );
      const canMove = view.bombs.some(
        ({ x, y, sliding }) => sliding || '^v<>'.includes(view.floor?.[y][x]),
      );
      if (isOver || isSurprise || (canMove && placesIn(later) !== placesIn(view))) break;
    }
    time = Math.min(time, config.rules.fuseTicks);
    expect(danger.burnsIn.map((ticks) => (ticks > time ? NEVER : ticks)).join(), where).toBe(
      burnsIn.join(),
    );
    expect(
      lastFlame.every((ticks, tile) => ticks <= danger.clearsIn[tile]),
      where,
    ).toBe(true);
    const due = view.bombs.filter(({ fuseTicks }) => fuseTicks <= time);
    count(met, {
      pierce: due.some((bomb) => bomb.pierce),
      remote: due.some((bomb) => bomb.remote),
      carried: due.some((bomb) => bomb.carried),
      harmless: due.some((bomb) => isHarmless(bomb.owner)),
      warning: view.warnings?.[0]?.tick <= view.tick + time,
    });
  }
  expect(rarelyMet(met)).toEqual([]);
});

it('an action is legal just when the engine does every part of it', () => {
  const met = {};
  for (const { sim, view, config, seat, where } of positions(120, 5)) {
    const me = view.players[seat];
    // What others do unasked, such as ending a move, could get in the way.
    const isDisturbed = [...view.players, ...view.enemies].some(
      (other) =>
        other !== me &&
        other.lives !== 0 &&
        (other.kind ||
          other.strideTicks > 0 ||
          other.skidding ||
          other.disease === 'bombing' ||
          '^v<>'.includes(view.floor?.[other.y][other.x])) &&
        Math.abs(other.x - me.x) + Math.abs(other.y - me.y) <= 3,
    );
    if (me.lives === 0 || me.strideTicks > 0 || isDisturbed) continue;
    const legal = legalActions(view, seat);
    const waiting = view.bombs.some(({ remote, owner }) => remote && owner === seat);
    const done = seeds(20).filter((action) => {
      const events = [];
      const future = sim.clone();
      future.advance(
        seeds(config.players).map((each) => (each === seat ? action : 0)),
        events,
      );
      const did = (type) => events.some((event) => event.type === type && event.seat === seat);
      const { x, y, strideTicks } = future.view().players[seat];
      const hasMoved =
        x !== me.x || y !== me.y || strideTicks > 0 || did('teleported') || did('bomb-kicked');
      const hasUsed = did('bomb-thrown') || (waiting && did('exploded'));
      if (action === 10)
        count(met, { thrown: did('bomb-thrown'), detonated: waiting && did('exploded') });
      return (
        (action % 5 === 0 || hasMoved) &&
        (action % 10 < 5 || did('bomb-placed')) &&
        (action < 10 || hasUsed)
      );
    });
    expect(legal, where).toEqual(done);
    count(met, {
      line: legal.includes(5) && view.bombs.some(({ x, y }) => x === me.x && y === me.y),
      diseased: me.disease,
      ghost: me.ghost && view.rows[me.y][me.x] === '+',
    });
  }
  expect(rarelyMet(met)).toEqual([]);
});

it('an observation fills just its listed planes, and shows every player in sight', () => {
  for (const { sim, config, seat, where } of positions(60, 25)) {
    const view = sim.viewFor(seat);
    const names = observationPlanes(config);
    const area = view.width * view.height;
    const out = new Int32Array(names.length * area + 1).fill(-1);
    expect(() => observe(view, seat, out, 2), where).toThrow('out must be');
    observe(view, seat, out);
    expect(
      out.findIndex((value) => value < 0),
      where,
    ).toBe(out.length - 1);
    const plane = (name) => out.subarray(names.indexOf(name) * area).subarray(0, area);
    for (let ahead = 0; view.floor && ahead < config.players; ahead++) {
      const { x, y, lives } = view.players[(seat + ahead) % config.players];
      const expected = new Int32Array(area).map((_, tile) =>
        tile === y * view.width + x ? lives : 0,
      );
      expect(plane(ahead === 0 ? 'self-lives' : `next-${ahead}-lives`).join(), where).toBe(
        expected.join(),
      );
    }
    for (const kind of new Set(view.powerUps.map((item) => item.kind))) {
      const shown = plane(`power-up-${kind}`).reduce((sum, value) => sum + value);
      expect(shown, where).toBe(view.powerUps.filter((item) => item.kind === kind).length);
    }
  }
});

it('the bots play any mix of the rules the same way twice, without a fault', async () => {
  for (const seed of seeds(40)) {
    const options = { ...randomOptions(seed), seed };
    const bots = seeds(options.players).map(
      (seat) => [search, hunter, easyHunter, random][(seat + seed) % 4],
    );
    const play = () => playGame(definition, { options, bots, maxSteps: 100 });
    const [first, second] = [await play(), await play()];
    expect(first.error, `seed ${seed}`).toBeUndefined();
    expect(first.game.digest()).toBe(second.game.digest());
  }
});
