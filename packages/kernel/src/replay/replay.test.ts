import { describe, expect, it, vi } from 'vitest';
import { diceGame } from '../dice.fixture.ts';
import { openReplay } from '../index.ts';
import { checkReplay, openCheckedReplay } from './checked-replay.ts';

const dice = diceGame();

function played(moves, options = { goal: 1000, seed: 'demo' }) {
  const game = dice.create(options);
  for (const move of moves) game.play(move);
  return game;
}

const TEN = ['roll', 'roll', 'roll', 'wait', 'roll', 'wait', 'wait', 'wait', 'wait', 'roll'];
const fails = (code, part) =>
  expect.objectContaining({ code, message: expect.stringContaining(part) });

describe('a replay', () => {
  it('holds run-length coded moves, and a digest at each interval and at the end', () => {
    expect(played(TEN).toReplay({ by: 'Ann' })).toEqual({
      format: 1,
      game: 'dice',
      rules: 1,
      seed: 'demo',
      config: { goal: 1000, seed: 'demo' },
      moves: ['roll*3', 'wait', 'roll', 'wait*4', 'roll'],
      checkpoints: [4, 8, 10].map((step) => ({
        step,
        digest: played(TEN.slice(0, step)).digest(),
      })),
      result: null,
      meta: { by: 'Ann' },
    });
  });

  it('keeps its meta through loading, whatever that holds', () => {
    const replay = played(TEN).toReplay({ by: '<Ann>', more: [1] });
    expect(dice.load(replay).toReplay().meta).toEqual({ by: '<Ann>', more: [1] });
    expect(dice.load({ ...replay, meta: undefined }).steps).toBe(10);
  });

  it('loads from text with a byte order mark and CRLF', () => {
    const text = JSON.stringify(played(TEN).toReplay(), null, 2).replaceAll('\n', '\r\n');
    expect(dice.load(`\ufeff${text}\r\n`).digest()).toBe(played(TEN).digest());
  });
});

describe('loading', () => {
  const replay = played(TEN).toReplay();
  const [first, second, last] = replay.checkpoints;

  it.each([
    [{ format: 2 }, 'unsupported-version', 'format version 2, and this release reads up to 1'],
    [{ rules: 2 }, 'unsupported-version', 'rules version 2'],
    [{ format: '1' }, 'bad-replay', 'format must be'],
    [{ game: 'chess' }, 'bad-replay', 'game must be "dice", got "chess"'],
    [{ extra: 1 }, 'bad-replay', 'unknown key "extra"'],
    [{ seed: 5 }, 'bad-replay', 'seed must be a string, got 5'],
    [{ seed: 'other' }, 'replay-mismatch', 'config.seed must be'],
    [{ config: { goal: 0 } }, 'bad-replay', 'config: goal must be an integer from 1'],
    [{ config: { goal: 999 } }, 'replay-mismatch', 'checkpoints[0] differs at step 4'],
    [{ moves: 'roll' }, 'bad-replay', 'moves must be a list'],
    [{ moves: ['roll', 'cheat'] }, 'bad-replay', 'moves[1] is not a move of this game: "cheat"'],
    [{ moves: ['roll*0'] }, 'bad-replay', 'moves[0]'],
    [{ moves: ['roll+5'] }, 'bad-replay', 'moves[0]'],
    [{ moves: [7] }, 'bad-replay', 'moves[0]'],
    [
      { moves: replay.moves.with(2, 'wait') },
      'replay-mismatch',
      'checkpoints[1] differs at step 8',
    ],
    [{ moves: replay.moves.slice(0, -1) }, 'replay-mismatch', 'the moves end at step 9'],
    [{ moves: replay.moves.slice(0, 2) }, 'replay-mismatch', 'the moves end at step 4'],
    [{ moves: ['wait*6000001'] }, 'too-large', 'over the limit of 6000000 steps'],
    [{ checkpoints: [] }, 'bad-replay', 'no checkpoints'],
    [{ checkpoints: [first, null] }, 'bad-replay', 'checkpoints[1] must be'],
    [{ checkpoints: [first, last] }, 'replay-mismatch', 'checkpoints[1] should be at step 8'],
    [{ checkpoints: [first, second] }, 'replay-mismatch', 'the checkpoints at step 8'],
    [{ result: undefined }, 'bad-replay', 'result must be an object or null'],
    [{ result: { status: 'won' } }, 'replay-mismatch', 'result differs'],
  ])('refuses the edit %j', (edit, code, part) => {
    expect(() => dice.load({ ...replay, ...edit })).toThrow(fails(code, part));
  });

  it.each([
    [JSON.stringify(replay).slice(0, -20), 'cut short'],
    ['hello', 'is not JSON'],
    ['[]', 'a replay must be an object'],
    [undefined, 'a replay must be an object'],
  ])('refuses what is no replay: %#', (source, part) => {
    expect(() => dice.load(source)).toThrow(fails('bad-replay', part));
  });

  it.each([
    ['hello', { reason: 'not-json' }],
    ['{"format', { reason: 'cut-short' }],
    ['{}', { reason: 'not-a-replay' }],
    [{ game: 'chess' }, { reason: 'other-game' }],
    [{ rules: 2 }, { reason: 'newer-version', field: 'rules', value: 2, max: 1 }],
    [{ config: { goal: 0 } }, { reason: 'out-of-range', field: 'goal', min: 1, max: 1e9 }],
    [{ moves: ['roll', 'cheat'] }, { reason: 'bad-value', field: 'moves[1]' }],
    [{ moves: ['wait*6000001'] }, { reason: 'too-large', unit: 'steps', max: 6e6 }],
    [{ config: { goal: 999 } }, { reason: 'wrong-checkpoint', step: 4 }],
    [{ config: { goal: 1 } }, { reason: 'refused-move', step: 2 }],
    [{ result: { status: 'won' } }, { reason: 'wrong-result' }],
  ])('gives the details of why it refuses %j', (edit, details) => {
    const source = typeof edit === 'string' ? edit : { ...replay, ...edit };
    expect(() => dice.load(source)).toThrow(expect.objectContaining({ details }));
  });

  it('checks a finished game, and any move after its end', () => {
    const won = played(['roll'], { goal: 1, seed: 'demo' }).toReplay();
    expect(dice.load(won).status).toBe('won');
    for (const result of [null, { ...won.result, scores: [99] }, { ...won.result, more: 1 }]) {
      expect(() => dice.load({ ...won, result })).toThrow(fails('replay-mismatch', 'result'));
    }
    expect(() => dice.load({ ...won, moves: ['roll*2'] })).toThrow(
      fails('replay-mismatch', 'refused at step 2: game-over'),
    );
  });

  it('refuses text that would parse to a mass of values, but not brackets in a string', () => {
    const lists = '[],'.repeat(1_500_000);
    expect(() => dice.load(`[${lists}0]`)).toThrow(fails('too-large', '12000000 JSON values'));
    expect(dice.load(JSON.stringify({ ...replay, meta: { note: `\\"${lists}` } })).steps).toBe(10);
  });

  it('counts the steps of a long text before it parses it', () => {
    const text = JSON.stringify({ ...replay, meta: { notes: ['a*99', 'b', 'c'] } }).padEnd(2 ** 21);
    expect(dice.load(text, { maxSteps: 10 }).steps).toBe(10);
    const unfinished = text.replace('} ', '  ');
    expect(() => dice.load(unfinished, { maxSteps: 10 })).toThrow(fails('bad-replay', 'cut short'));
    expect(() => dice.load(unfinished, { maxSteps: 9 })).toThrow(fails('too-large', '9 steps'));
  });

  it('has limits that a caller can lower and raise', () => {
    const text = JSON.stringify({ ...replay, meta: { name: 'Żółć 💣' } });
    const maxBytes = Buffer.byteLength(text);
    expect(dice.load(text, { maxBytes, maxSteps: 10 }).steps).toBe(10);
    expect(() => dice.load(text, { maxBytes: maxBytes - 1 })).toThrow(fails('too-large', 'bytes'));
    expect(() => dice.load(text, { maxSteps: 9 })).toThrow(fails('too-large', '9 steps'));
    const padded = text.padEnd(64 * 2 ** 20 + 1);
    expect(() => dice.load(padded)).toThrow(fails('too-large', '67108864 bytes'));
    expect(dice.load(padded, { maxBytes: Infinity }).steps).toBe(10);
    expect(() => dice.load(text, { steps: 1 })).toThrow(fails('bad-options', 'unknown key'));
  });
});

describe('looking back', () => {
  const moves = Array.from({ length: 1500 }, (_, index) => (index % 3 ? 'roll' : 'wait'));
  const options = { goal: 1e6, seed: 'long' };

  it('undoes up to as many steps as were played', () => {
    const game = played(TEN);
    expect([game.undo(0), game.undo(3), game.undo(), game.undo(Infinity), game.undo()]).toEqual([
      0, 3, 1, 6, 0,
    ]);
    expect(game.toReplay()).toEqual(played([]).toReplay());
    expect(() => game.undo(-1)).toThrow(fails('bad-options', 'count must be'));
  });

  it('forgets an undone future, saved states included', () => {
    const game = played(moves, options);
    game.undo();
    game.undo(899);
    for (let step = 0; step < 800; step++) game.play('wait');
    game.undo(10);
    const straight = played([...moves.slice(0, 600), ...Array(790).fill('wait')], options);
    expect(game.toReplay()).toEqual(straight.toReplay());
  });

  it('seeks to any step in any order, and plays on from there', () => {
    const viewer = openReplay(dice, played(moves, options).toReplay());
    expect([viewer.length, viewer.position]).toEqual([1500, 0]);
    for (const step of [700, 1499, 1, 1024, 257, 256, 258]) {
      expect(viewer.seek(step)).toEqual(played(moves.slice(0, step), options).view());
    }
    expect([viewer.next(), viewer.position]).toEqual([[], 259]);
    expect(viewer.next()).toMatchObject([{ type: 'rolled' }]);
    expect([viewer.seek(-5).turns, viewer.seek(1e9).turns]).toEqual([0, 1500]);
    expect([viewer.next(), viewer.timeAt(30)]).toEqual([undefined, 3000]);
  });

  it("plays a timed game back by the host's clock", () => {
    const timed = diceGame({ timed: true });
    const game = timed.create({ seed: 'demo' });
    for (const at of [undefined, 1000, 1250, undefined, 1250, 9000]) game.play('wait', at);
    const replay = game.toReplay();
    expect(replay.moves).toEqual(['wait', 'wait+1000', 'wait+250', 'wait', 'wait+0', 'wait+7750']);
    const viewer = openReplay(timed, replay);
    expect([0, 1, 2, 3, 4, 5, 6].map(viewer.timeAt)).toEqual([0, 0, 0, 250, 250, 250, 8000]);
  });
});

it('checks a replay with progress on one thread, and views it on another without playing it', () => {
  const timed = diceGame({ timed: true });
  const game = timed.create({ goal: 20, seed: 'demo' });
  while (game.status === 'playing') game.play('roll', 100 * game.steps);
  const replay = game.toReplay({ by: 'Ann' });
  const progress = [];
  const checked = checkReplay(timed, replay, {}, (step, steps) => progress.push([step, steps]));
  expect(progress).toEqual(replay.checkpoints.map(({ step }) => [step, game.steps]));
  expect(() => checkReplay(timed, { ...replay, result: null })).toThrow(
    fails('replay-mismatch', 'result'),
  );

  const advance = vi.spyOn(Object.getPrototypeOf(game.toSim()), 'advance');
  const viewer = openCheckedReplay(timed, structuredClone(checked));
  expect(advance).not.toHaveBeenCalled();
  expect(viewer).toMatchObject({ length: game.steps, result: replay.result, meta: { by: 'Ann' } });
  expect([viewer.seek(Infinity), viewer.timeAt(3)]).toEqual([game.view(), 200]);
});
