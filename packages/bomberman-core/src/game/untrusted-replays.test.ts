import { describe, expect, it } from 'vitest';
import { createBomberman, definition, loadBomberman, openReplay } from '../index.ts';

function replayOf(options, ticks) {
  const game = createBomberman({ ...options, seed: 'a' });
  game.step([], ticks);
  expect(game.steps).toBe(ticks);
  return game.toReplay();
}

describe('playback', () => {
  const tickMsOf = (replay) => Math.round(openReplay(definition, replay).timeAt(1));

  it.each([
    [{ pace: 'realtime' }, 17],
    [{ pace: 'turns' }, 200],
    [{ pace: 'realtime', mode: 'battle', rules: { moveTicks: 1, fuseTicks: 60 } }, 17],
    [{ pace: 'turns', rules: { fuseTicks: 180, flameTicks: 30 } }, 200],
  ])('of %j takes %i ms a tick, whatever its pace is edited to', (options, ms) => {
    const replay = replayOf(options, 1);
    for (const pace of ['realtime', 'turns']) {
      expect(tickMsOf({ ...replay, config: { ...replay.config, pace } })).toBe(ms);
    }
  });

  it("follows the pace where the rules have neither pace's defaults", () => {
    const rules = {
      fuseTicks: 7,
      flameTicks: 7,
      invulnerableTicks: 7,
      moveTicks: 7,
      suddenDeathTick: 7,
      closeTicks: 7,
    };
    expect(['realtime', 'turns'].map((pace) => tickMsOf(replayOf({ pace, rules }, 1)))).toEqual([
      17, 200,
    ]);
  });
});

describe('the work of loading', () => {
  const tooMuch = (max) =>
    expect.objectContaining({
      code: 'too-large',
      details: { reason: 'too-large', unit: 'work', max },
    });
  /** The largest map, full of one symbol but for a walled-in player. */
  const fullOf = (symbol) =>
    ['1#', '##', ...Array(61).fill('')].map((row) => row.padEnd(63, symbol));

  it.each([...'dste'])(
    'refuses hours on a map full of %s within the first ten seconds',
    (symbol) => {
      // A limit a hundredth of the default keeps the test quick. The refusal comes before the first
      // checkpoint, which would be a mismatch.
      const replay = { ...replayOf({ map: fullOf(symbol) }, 1), moves: ['-*600000'] };
      expect(() => loadBomberman(replay, { maxWork: 6e6 })).toThrow(tooMuch(6e6));
    },
  );

  it('counts the searches through a sea of flames', () => {
    const map = [
      '1'.padEnd(21, '.'),
      ...Array(19).fill('.'.repeat(21)),
      '#'.repeat(21),
      'd'.padEnd(21, '#'),
    ];
    const rules = { fuseTicks: 1, flameTicks: 30_000, invulnerableTicks: 30_000, range: 10 };
    const game = createBomberman({ map, pace: 'turns', rules, seed: 'a' });
    for (let tick = 0; tick < 100; tick++)
      game.step([{ bomb: true, move: tick < 20 ? 'right' : 'left' }]);
    // The flames alone, at most 231 a tick, would come to 23,100.
    expect(() => loadBomberman(game.toReplay(), { maxWork: 30_000 })).toThrow(tooMuch(30_000));
  });

  it('counts the remote bombs that wait', () => {
    const map = [...'12345678'].map((start) => `${start}........`);
    const carry = Array(8).fill({ bombs: 8, remote: true });
    const load = (bomb) => () => {
      const game = createBomberman({ mode: 'battle', pace: 'turns', map, carry, seed: 'a' });
      for (let tick = 0; tick < 100; tick++) game.step(Array(8).fill({ move: 'right', bomb }));
      loadBomberman(game.toReplay(), { maxWork: 6000 });
    };
    expect(load(false)).not.toThrow();
    expect(load(true)).toThrow(tooMuch(6000));
  });

  it('leaves room for an hour of real time among 500 enemies of every kind', () => {
    const map = ['1#', '##', ...Array(21).fill('')].map((row) => row.padEnd(23, 'dste'));
    const tenSeconds = replayOf({ map }, 600);
    expect(loadBomberman(tenSeconds, { maxWork: Math.floor(6e8 / 360) }).steps).toBe(600);
  });
});
