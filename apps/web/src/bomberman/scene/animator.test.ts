import { describe, expect, test } from 'vitest';
import { Side } from '../art/flames.ts';
import { SHEET } from '../art/sheet.ts';
import { animate, CALM } from './animator.fixture.ts';
import { createAnimator } from './animator.ts';
import { OUTRO_MS, POINTS } from './effects.ts';
import type { SceneOptions } from './frame.ts';

const [fox] = SHEET.players;
const CORRIDOR = ['1....', '#####', 'd####'];

const changes = (values: unknown[]) =>
  values.filter((value, index) => index > 0 && value !== values[index - 1]).length;

describe('movers', () => {
  test('glide from one tick to the next, and stop there', () => {
    const { play, frame } = animate({ map: CORRIDOR, pace: 'turns' });
    play(1, { move: 'right' });
    const lefts = [0, 0.25, 1, 7].map((since) => frame(since).all(fox.walk.right)[0].left);
    expect(lefts).toEqual([0, 4, 16, 16]);
  });

  test('glide although the view is reused', () => {
    const { game, frame } = animate({ map: CORRIDOR, pace: 'turns' });
    const sim = game.toSim();
    const view = sim.view();
    const animator = createAnimator(view, game.config);
    sim.advance([4]);
    animator.advance(sim.view(view), []);
    expect(frame(0.5, {}, animator).all(fox.walk)[0].left).toBe(8);
  });

  test('jump over ticks that were skipped', () => {
    const { game, animator, frame } = animate({ map: CORRIDOR, pace: 'turns' });
    game.step([{ move: 'right' }], 3);
    animator.advance(game.view(), []);
    expect(frame(0).all(fox.walk)[0].left).toBe(48);
  });

  test('go through the whole walk cycle', () => {
    const { play, frame } = animate({ map: CORRIDOR });
    const seen = Array.from({ length: 20 }, () => {
      play(1, { move: 'right' });
      return fox.walk.right.indexOf(frame().all(fox.walk)[0].art);
    });
    expect([...new Set(seen)]).toEqual([0, 1, 2, 3]);
  });

  test('are left out when their seat is empty', () => {
    const { frame } = animate({ mode: 'battle', carry: [{}, { lives: 0 }] });
    expect(SHEET.players.map((player) => frame().all(player).length)).toEqual([
      1, 0, 1, 1, 0, 0, 0, 0,
    ]);
  });
});

describe('a bomb', () => {
  const fuse = (look: Partial<SceneOptions>) => {
    const { play, frame, watch } = animate({ map: CORRIDOR });
    play(1, { bomb: true });
    return watch(179, () => frame(0, look).all(fox.glowingBomb).length);
  };

  test('blinks faster in each second of its fuse', () => {
    const glow = fuse({});
    const blinks = [0, 60, 120].map((from) => changes(glow.slice(from, from + 60)));
    expect(blinks).toEqual([2, 6, 8]);
  });

  test('turns red once, with reduced motion', () => {
    expect(changes(fuse(CALM))).toBe(1);
  });

  test('marks the floor that it will burn, when asked to', () => {
    const { play, frame } = animate({ map: ['1....', '+####', 'd####'] });
    play(5, { bomb: true });
    expect(frame().tiles(SHEET.danger)).toEqual([]);
    expect(frame(0, { showDanger: true }).tiles(SHEET.danger)).toEqual(['0,0', '1,0', '2,0']);
  });
});

describe('a blast', () => {
  function explode(map: string[]) {
    const shot = animate({ map });
    shot.play(181, { bomb: true });
    return shot;
  }

  test('has a centre, arms and tips', () => {
    const { tiles } = explode(['#.###', '.1...', '#+##d']).frame();
    const flames = (links: number) => SHEET.flames[links];
    expect(tiles(flames(15).centre)).toEqual(['1,1']);
    expect(tiles(flames(Side.Left + Side.Right).arm)).toEqual(['2,1']);
    expect(tiles(flames(Side.Left).arm)).toEqual(['3,1']);
    expect(tiles(flames(Side.Right).arm)).toEqual(['0,1']);
    expect(tiles(flames(Side.Down).arm)).toEqual(['1,0']);
    expect(tiles(SHEET.worlds.garden.crumbling)).toEqual(['1,2']);
  });

  test('shakes the board briefly, and not at all with reduced motion', () => {
    const { play, frame } = explode(CORRIDOR);
    expect(frame().shake).not.toEqual({ x: 0, y: 0 });
    expect(frame(0, CALM).shake).toEqual({ x: 0, y: 0 });
    play(15);
    expect(frame().shake).toEqual({ x: 0, y: 0 });
  });

  test.each([
    [{}, [0.25, 1]],
    [CALM, [0.6]],
  ])('leaves a player, under %j, with the opacities %j', (look, expected) => {
    const { frame, watch } = explode(CORRIDOR);
    const opacities = watch(100, () => frame(0, look).all([fox.walk, fox.dazed])[0].opacity);
    expect([...new Set(opacities)].sort()).toEqual(expected);
  });

  test('floats the points that the engine awards for a block', () => {
    const { game, play, frame } = explode(['1+#', '###', '##d']);
    play(20);
    const digits = frame()
      .all(SHEET.digits)
      .map(({ art }) => SHEET.digits.indexOf(art));
    expect(digits).toEqual([1, 0]);
    expect(game.view().players[0].score).toBe(POINTS.block);
  });
});

describe('after the last tick', () => {
  const outroTicks = (OUTRO_MS * 60) / 1000;

  test('a defeated enemy chars, vanishes and leaves its points, while the winner cheers', () => {
    const { game, play, frame } = animate({ map: ['1d#', '###', '###'], rules: { lives: 9 } });
    play(181, { bomb: true });
    expect([game.status, game.view().players[0].score]).toEqual(['won', POINTS.enemy]);
    expect(frame(5).all(SHEET.enemies.drifter.charred)).toHaveLength(1);
    expect(
      frame(40)
        .all(SHEET.digits)
        .map(({ art }) => SHEET.digits.indexOf(art)),
    ).toEqual([5, 0]);
    const left = frame(outroTicks + 0.01).sprites.map(({ art }) => art);
    expect(left).toEqual([SHEET.shadow, fox.cheering]);
  });

  test('a defeated player falls, and is gone when the outro ends', () => {
    const { game, play, frame } = animate({ map: CORRIDOR, rules: { lives: 1 } });
    play(181, { bomb: true });
    expect(game.status).toBe('lost');
    expect(
      frame(5)
        .all(fox)
        .map(({ art }) => art),
    ).toEqual([fox.dazed]);
    expect(
      frame(40)
        .all(fox)
        .map(({ art }) => art),
    ).toEqual([fox.fallen]);
    expect(frame(outroTicks + 0.01).all([fox, SHEET.flames, SHEET.puff])).toEqual([]);
  });
});

test('closing walls are signed, and the nearest are seen falling', () => {
  const { game, play, frame } = animate({ mode: 'battle', rules: { suddenDeathTick: 200 } });
  expect(frame().tiles(SHEET.warning)).toEqual([]);
  play(195);
  const closing = game.view().closing.map(({ x, y }) => `${x},${y}`);
  expect(closing).toHaveLength(15);
  expect(frame().tiles(SHEET.warning)).toEqual(closing);
  expect(frame().all(SHEET.worlds.garden.fallingPillar)).toHaveLength(1);
  expect(frame(0, CALM).all(SHEET.worlds.garden.fallingPillar)).toEqual([]);
});

test('a seek shows the same flames, bombs and movers as playing there does', () => {
  const { game, play, frame } = animate({ map: ['1...B', '#####', 'd...#'] });
  play(205, { bomb: true });
  const sought = createAnimator(game.view(), game.config);
  expect(frame(1, {}, sought).sprites).toEqual(frame(1).sprites);
});
