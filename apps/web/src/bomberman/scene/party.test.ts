import { BOSSES, createBomberman, POWER_UPS } from '@games/bomberman-core';
import { describe, expect, test } from 'vitest';
import { listPictures, SHEET } from '../art/sheet.ts';
import { animate, CALM } from './animator.fixture.ts';
import { createAnimator } from './animator.ts';
import { OUTRO_MS, POINTS } from './effects.ts';

const [fox, frog] = SHEET.players;
const BOMBS = [fox.bomb, fox.glowingBomb];
const RIGHT = { move: 'right' } as const;

/** One row to play in, with an enemy walled in below it. */
const corridor = (row: string, carry = {}) => ({
  map: [row, '#'.repeat(row.length), 'd'.padEnd(row.length, '#')],
  carry: [carry],
});

describe('tiles', () => {
  test('belts move, but not with reduced motion', () => {
    const { frame, watch } = animate(corridor('1.>'));
    const frames = (look) => new Set(watch(20, () => frame(0, look).all(SHEET.floors)[0].art));
    expect([frames({}).size, frames(CALM).size]).toEqual([SHEET.floors['>'].length, 1]);
  });

  test('a teleported player is never drawn between the two pads', () => {
    const { play, frame } = animate(corridor('1@####@'));
    const lefts = Array.from({ length: 20 }, () => {
      play(1, RIGHT);
      return frame(0.5).all(fox.walk)[0].left;
    });
    expect(lefts.filter((left) => left > 16 && left < 96)).toEqual([]);
    expect(lefts.at(-1)).toBe(96);
  });
});

describe('bombs', () => {
  function throwOn(row: string, look = {}) {
    const { play, frame, watch } = animate(corridor(row, { throw: true }));
    play(1, RIGHT);
    play(20);
    play(1, { bomb: true });
    play(1, { use: true });
    return watch(24, () => frame(0, look).all(BOMBS)[0]);
  }

  test('fly in an arc when thrown', () => {
    const path = throwOn('1##...');
    const lefts = path.map(({ left }) => left);
    expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
    expect(lefts[0]).toBeLessThan(8);
    expect(Math.min(...path.map(({ top }) => top))).toBeLessThan(-16);
    expect(path.at(-1)).toMatchObject({ left: 48, top: -1 });
  });

  test('leave by one edge and come in at the other', () => {
    const lefts = throwOn('#.######1#').map(({ left }) => left);
    expect(lefts.filter((left) => left > 16 && left < 128)).toEqual([]);
    expect(lefts.at(-1)).toBe(16);
  });

  test('do not fly with reduced motion', () => {
    expect(new Set(throwOn('1##...', CALM).map(({ left }) => left))).toEqual(new Set([48]));
  });

  test.each([
    [{}, [1, 0, 0]],
    [{ remote: true }, [0, 1, 0]],
    [{ pierce: true }, [1, 0, 1]],
  ])('of a player with %j have %j sparks, aerials and spikes', (carry, counts) => {
    const { play, frame } = animate(corridor('1..', carry));
    play(1, { bomb: true });
    const parts = [SHEET.sparks, SHEET.aerials, SHEET.spikes];
    expect(parts.map((part) => frame().all(part).length)).toEqual(counts);
  });

  test('that pierce are marked as dangerous beyond a block', () => {
    const { play, frame } = animate(corridor('1+..', { pierce: true, range: 2 }));
    play(1, { bomb: true });
    expect(frame(0, { showDanger: true }).tiles(SHEET.danger)).toEqual(['0,0', '2,0']);
  });

  test('that wait for their remote are marked as dangerous', () => {
    const { play, frame } = animate(corridor('1..', { remote: true, range: 1 }));
    play(300, { bomb: true });
    expect(frame(0, { showDanger: true }).tiles(SHEET.danger)).toEqual(['0,0', '1,0']);
  });
});

describe('players', () => {
  test.each([
    ['shield', SHEET.bubbles],
    ['mount', SHEET.pony],
    ['ghost', SHEET.ghostSheet],
    ['skull', SHEET.diseases],
  ])('show the %s that they have taken', (kind, art) => {
    const { play, frame } = animate(corridor(`1${POWER_UPS[kind].symbol}.`));
    expect(frame().all(art)).toHaveLength(0);
    play(14, RIGHT);
    expect(frame(0, CALM).all(art)).toHaveLength(1);
    expect(frame().all(fox.dazed)).toHaveLength(0);
  });

  test('are pointed out for the first second', () => {
    const { play, frame } = animate({ mode: 'battle', players: 8 });
    const look = { pointAt: [6] };
    const [wizard] = frame().all(SHEET.players[6]);
    const offsets = frame(0, look)
      .all(SHEET.pointer)
      .map(({ left }) => Math.floor(left - wizard.left));
    expect(offsets).toEqual([0]);
    play(61);
    expect(frame(0, look).all([SHEET.pointer, SHEET.spotlight])).toEqual([]);
  });

  test('wear the badge of their team', () => {
    const { frame } = animate({ mode: 'battle', players: 8, teams: [0, 0, 0, 5, 5, 5, 5, 7] });
    expect(SHEET.teams.map((badge) => frame().all(badge).length)).toEqual([3, 0, 0, 0, 0, 4, 0, 1]);
  });

  test('are not drawn in fog, and come out of it in their place', () => {
    const options = { mode: 'battle', players: 2, pace: 'turns', rules: { sight: 2 } } as const;
    const { game, frame } = animate({ ...options, map: ['1..2.', '#####', '#####'] });
    const animator = createAnimator(game.viewFor(0), game.config);
    expect(frame(0, { showDanger: true }, animator).all(frog)).toEqual([]);
    game.step([RIGHT, {}]);
    animator.advance(game.viewFor(0), []);
    expect(frame(0.5, {}, animator).all(frog)[0].left).toBe(48);
  });
});

describe.each(Object.keys(BOSSES))('the %s', (boss) => {
  const { health } = BOSSES[boss];
  const options = { boss, rules: { lives: 999, blockPercent: 0 } };

  test('fills three tiles by three', () => {
    const { game, frame } = animate(options);
    const { x, y } = game.view().boss;
    expect(frame().tiles(SHEET.bosses[boss])).toEqual([`${x - 1},${y - 1}`]);
  });

  test('signals on each tile that it will strike, with reduced motion too', () => {
    const { game, play, frame } = animate(options);
    for (let tick = 0; tick < 600 && game.view().warnings.length === 0; tick++) play(1);
    const warned = game.view().warnings.map(({ x, y }) => `${x},${y}`);
    expect(warned).not.toEqual([]);
    expect(frame(0, CALM).tiles(SHEET.targets)).toEqual(warned);
    expect(frame(0, CALM).all(SHEET.bosses[boss][0].attacking)).toHaveLength(1);
  });

  test('has its attack on the map of danger', () => {
    const { game, play, frame } = animate(options);
    for (let tick = 0; tick < 600 && game.view().warnings.length === 0; tick++) play(1);
    const { tiles } = frame(0, { showDanger: true });
    expect(tiles(SHEET.danger)).not.toEqual([]);
    expect(tiles(SHEET.danger).toSorted()).toEqual(tiles(SHEET.targets).toSorted());
  });

  test('flashes when hit, loses health, changes at half, and is gone after the outro', () => {
    const open = ['.......', '...1...', ...Array(5).fill('.......')];
    const { game, play, frame } = animate({
      boss,
      map: open,
      rules: { lives: 999 },
      carry: [{ range: 6 }],
    });
    const hits = [];
    for (let tick = 0; tick < 9000 && game.view().boss; tick++) {
      const before = game.view();
      play(1, { bomb: true });
      const now = game.view();
      if (!now.boss || now.boss.health === before.boss.health) continue;
      const { flash } = SHEET.bosses[boss][now.boss.health <= health / 2 ? 1 : 0];
      expect([frame().all(flash).length, frame(0, CALM).all(flash).length]).toEqual([1, 0]);
      expect(now.players[0].score - before.players[0].score).toBe(POINTS.bossHit);
      hits.push(frame().all(SHEET.health.lost).length);
    }
    expect(hits).toEqual(Array.from({ length: health - 1 }, (_, hit) => hit + 1));
    expect(frame().all(SHEET.bosses[boss][1].charred)).toHaveLength(1);
    expect(frame((OUTRO_MS * 60) / 1000 + 1).all([SHEET.bosses, SHEET.puff])).toEqual([]);
  });
});

test('a fight of eight draws only pictures of the sheet, at real positions', () => {
  const known = new Set(listPictures());
  const game = createBomberman({
    mode: 'battle',
    players: 8,
    arena: 'carnival',
    items: 'party',
    rules: { lives: 9, dropPercent: 100, sight: 4 },
    carry: Array(8).fill({ throw: true, line: true, kick: true, bombs: 3 }),
    seed: 'film',
  });
  const animator = createAnimator(game.viewFor(0), game.config);
  const moves = ['up', 'right', 'down', 'left'];
  const odd = [];
  for (let tick = 0; tick < 600; tick++) {
    const { events } = game.step(
      Array.from({ length: 8 }, (_, seat) => ({
        move: moves[Math.floor(tick / (20 + 3 * seat)) % 4],
        bomb: tick % 50 === seat,
        use: tick % 50 === seat + 1,
      })),
    );
    animator.advance(game.viewFor(0), events);
    const check = (art, left, top) =>
      (known.has(art) && Number.isFinite(left + top)) || odd.push(art);
    animator.paint(check, { world: 'garden', reducedMotion: false, showDanger: true }, 0.5);
  }
  expect(odd).toEqual([]);
});
