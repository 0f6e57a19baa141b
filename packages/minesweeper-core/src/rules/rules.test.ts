import { describe, expect, it } from 'vitest';
import { createMinesweeper, GameError, toAction } from '../index.ts';

const reveal = (x, y, at) => ({ type: 'reveal', x, y, at });
const flag = (x, y, to) => ({ type: 'flag', x, y, to });
const chord = (x, y) => ({ type: 'chord', x, y });

/** Plays commands on a layout, and gives the view and the last command's events. */
function play(layout, commands, options = {}) {
  const game = createMinesweeper({ layout, ...options });
  const results = commands.map((command) => game.command(command));
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
  return { game, ...game.view(), events: results.at(-1)?.events };
}

const CORNERS = ['*.*', '...', '...', '*.*'];

describe('reveal', () => {
  it('opens one number', () => {
    expect(play(CORNERS, [reveal(1, 0)])).toMatchObject({
      status: 'playing',
      revealed: 1,
      rows: ['#2#', '###', '###', '###'],
      events: [{ type: 'opened', cells: [{ x: 1, y: 0, count: 2 }] }],
    });
  });

  it('opens a ? cell, but not a flagged one until its flag is off', () => {
    expect(play(CORNERS, [flag(1, 0, 'question'), reveal(1, 0)]).rows[0]).toBe('#2#');
    expect(play(CORNERS, [flag(1, 0), reveal(1, 0)]).rows[0]).toBe('#F#');
    expect(play(CORNERS, [flag(1, 0), flag(1, 0, 'none'), reveal(1, 0)]).rows[0]).toBe('#2#');
  });

  it('spreads from a 0 across diagonals', () => {
    const { rows } = play(['...*.', '.....', '.....', '*....'], [reveal(0, 0)]);
    expect(rows).toEqual(['001##', '00111', '11000', '#1000']);
  });

  it('spreads through ? cells and stops at flags', () => {
    const { rows, revealed } = play(
      ['......*'],
      [flag(1, 0, 'question'), flag(3, 0), reveal(0, 0)],
    );
    expect([rows, revealed]).toEqual([['000F###'], 3]);
  });

  it('lists what it opened in one event, nearest first', () => {
    const [opened, ...rest] = play(['.*.......*'], [reveal(4, 0)]).events;
    expect(opened.cells.map(({ x }) => x)).toEqual([4, 3, 5, 2, 6, 7, 8]);
    expect(rest).toEqual([]);
  });

  it('loses on a mine', () => {
    expect(play(CORNERS, [reveal(1, 0), reveal(2, 0)]).events).toEqual([
      { type: 'exploded', x: 2, y: 0 },
      { type: 'ended', status: 'lost' },
    ]);
  });

  it('opens a million cells without recursion', () => {
    const game = createMinesweeper({ width: 1000, height: 1000, mines: 0 }).toSim();
    game.advance([toAction(reveal(500, 500))]);
    expect(game.view()).toMatchObject({ status: 'won', revealed: 1_000_000 });
  });
});

describe('flag', () => {
  it.each([
    [true, [undefined], 'F', 'flag'],
    [true, [undefined, undefined], '?', 'question'],
    [true, [undefined, undefined, undefined], '#', 'none'],
    [false, [undefined, undefined], '#', 'none'],
    [false, ['question'], '?', 'question'],
    [false, ['question', undefined], '#', 'none'],
    [true, ['question', 'flag'], 'F', 'flag'],
    [true, ['flag', 'none'], '#', 'none'],
  ])('with questionMarks %s, %j leaves %s', (questionMarks, marks, symbol, mark) => {
    const commands = marks.map((to) => flag(0, 0, to));
    expect(play(['*.'], commands, { questionMarks })).toMatchObject({
      status: 'ready',
      rows: [`${symbol}#`],
      minesLeft: symbol === 'F' ? 0 : 1,
      events: [{ type: 'marked', x: 0, y: 0, mark }],
    });
  });

  it('lets minesLeft go below 0', () => {
    expect(play(['*..'], [flag(0, 0), flag(1, 0), flag(2, 0)]).minesLeft).toBe(-2);
  });
});

describe('chord', () => {
  it('reveals every unflagged neighbour, ? included', () => {
    const commands = [reveal(1, 0), flag(0, 0), flag(2, 0), flag(0, 1, 'question'), chord(1, 0)];
    expect(play(CORNERS, commands).rows).toEqual(['F2F', '121', '###', '###']);
  });

  it('works on a 0 whose opening a flag held back', () => {
    const commands = [flag(1, 0), reveal(0, 0), flag(1, 0, 'none'), chord(0, 0)];
    expect(play(['....*.'], commands).rows).toEqual(['0001##']);
  });

  it('sets off each mine that wrong flags leave open to it', () => {
    expect(play(CORNERS, [reveal(1, 0), flag(0, 1), flag(2, 1), chord(1, 0)])).toMatchObject({
      status: 'lost',
      revealed: 2,
      rows: ['X2X', '!2!', '121', '*2*'],
      events: [
        { type: 'opened', cells: [{ x: 1, y: 1, count: 2 }] },
        { type: 'exploded', x: 0, y: 0 },
        { type: 'exploded', x: 2, y: 0 },
        { type: 'ended', status: 'lost' },
      ],
    });
  });
});

it.each([
  ['a reveal on an open cell', [], reveal(1, 0)],
  ['a reveal on a flag', [flag(0, 0)], reveal(0, 0)],
  ['a flag on an open cell', [], flag(1, 0)],
  ['setting the mark that a cell has', [flag(0, 0)], flag(0, 0, 'flag')],
  ['a chord on a covered cell', [], chord(1, 1)],
  ['a chord with too few flags', [flag(0, 0), flag(2, 0, 'question')], chord(1, 0)],
  ['a chord with too many flags', [flag(0, 0), flag(2, 0), flag(1, 1)], chord(1, 0)],
])('%s does nothing, but counts as a click', (_name, marks, command) => {
  const before = play(CORNERS, [reveal(1, 0), ...marks]);
  expect(before.game.command(command)).toEqual({ ok: true, events: [] });
  expect(before.game.view()).toMatchObject({ rows: before.rows, clicks: marks.length + 2 });
});

describe('the end', () => {
  it('is a win once every safe cell is open, and shows every mine flagged', () => {
    expect(play(['*..*'], [flag(0, 0, 'question'), reveal(1, 0), reveal(2, 0)])).toMatchObject({
      status: 'won',
      minesLeft: 0,
      rows: ['F11F'],
      finalRows: ['?11#'],
      events: [{ type: 'opened' }, { type: 'ended', status: 'won' }],
    });
  });

  it('is not brought by flags', () => {
    expect(play(['*..*'], [reveal(1, 0), flag(0, 0), flag(3, 0)]).status).toBe('playing');
  });

  it('shows every cell after a loss, and keeps the board as last seen', () => {
    const marks = [flag(0, 0), flag(3, 0), flag(4, 0, 'question'), flag(5, 0, 'question')];
    const { game } = play(['*.*.*.*.'], [reveal(1, 0), ...marks]);
    expect(game.view()).not.toHaveProperty('finalRows');
    game.command(reveal(2, 0));
    expect(game.view()).toStrictEqual({
      status: 'lost',
      width: 8,
      height: 1,
      mines: 4,
      minesLeft: 2,
      revealed: 1,
      clicks: 6,
      elapsedMs: 0,
      rows: ['F2X!*2*1'],
      finalRows: ['F2#F??##'],
    });
    expect(game.toText()).toBe('F2X!*2*1\nlost: 1 opened, 2 of 4 mines left');
  });
});

describe('the clock', () => {
  const timedFlag = (at) => ({ ...flag(0, 0), at });

  it.each([
    ['stands before the first reveal', [timedFlag(100), timedFlag(900)], 0],
    ['runs from the first reveal', [timedFlag(100), reveal(1, 0, 500), timedFlag(1750)], 1250],
    ['stands when at is left out', [reveal(1, 0, 500), timedFlag(600), timedFlag()], 100],
    ['starts at the first at', [timedFlag(1), reveal(1, 0), timedFlag(700), timedFlag(900)], 200],
    ['counts a click that does nothing', [reveal(1, 0, 0), reveal(1, 0, 40)], 40],
  ])('%s', (_name, commands, elapsedMs) => {
    expect(play(CORNERS, commands).elapsedMs).toBe(elapsedMs);
  });

  it('is no part of the digest', () => {
    const [slow, quick] = [9000, 1].map((at) => play(CORNERS, [reveal(1, 0, 0), timedFlag(at)]));
    expect(slow.game.digest()).toBe(quick.game.digest());
  });

  it('goes back with an undo', () => {
    const { game } = play(CORNERS, [reveal(1, 0, 100), timedFlag(900)]);
    game.undo();
    expect(game.command(timedFlag(150)).ok).toBe(true);
    expect(game.view().elapsedMs).toBe(50);
  });
});

describe('refusals', () => {
  it.each([
    [undefined, 'bad-command', 'a command must be an object, got undefined'],
    [
      { type: 'dig', x: 9, y: 0 },
      'bad-command',
      'type must be one of reveal, flag, chord, got "dig"',
    ],
    [reveal(0.5, 9), 'bad-command', 'x must be an integer, got 0.5'],
    [reveal(0, '1'), 'bad-command', 'y must be an integer, got "1"'],
    [flag(0, 0, 'bomb'), 'bad-command', 'to must be one of flag, question, none, got "bomb"'],
    [{ ...chord(0, 0), to: 'flag' }, 'bad-command', 'to must be left out of a chord, got "flag"'],
    [
      reveal(0, 0, 50.5),
      'bad-command',
      'at must be a whole number of milliseconds, 0 or more, got 50.5',
    ],
    [reveal(3, 0), 'out-of-bounds', '(3, 0) is off the 3×4 board'],
    [reveal(0, -1), 'out-of-bounds', '(0, -1) is off the 3×4 board'],
    [reveal(4096, 0), 'out-of-bounds', '(4096, 0) is off the 3×4 board'],
  ])('%j is %s on both tiers', (command, code, message) => {
    const { game } = play(CORNERS, [reveal(1, 0, 50)]);
    expect(game.command(command)).toEqual({ ok: false, code, message });
    expect(game.toSim().advance([toAction(command)])).toBe(code);
  });

  it('include a clock that runs backwards, checked before the bounds', () => {
    expect(play(CORNERS, [reveal(1, 0, 50)]).game.command(reveal(9, 9, 49))).toEqual({
      ok: false,
      code: 'bad-command',
      message: 'at must be 50 or later, since the clock may not run backwards, got 49',
    });
  });

  it('start with game-over', () => {
    const { game } = play(CORNERS, [reveal(0, 0)]);
    expect(game.command({ type: 'dig' })).toMatchObject({ ok: false, code: 'game-over' });
    expect(game.toSim().advance([])).toBe('game-over');
  });

  it.each([[[]], [[0, 0]], [[0.5]], [[-1]], [[6 * 4096 ** 2]]])(
    'cover the actions %j',
    (actions) => {
      expect(createMinesweeper().toSim().advance(actions)).toBe('bad-command');
    },
  );
});

it.each([
  [{}, { width: 9 }, "the source's width must be 8, as in this sim, got 9"],
  [{}, { mines: 11 }, "the source's mines must be 10, as in this sim, got 11"],
  [
    { layout: ['..', '*.'] },
    { layout: ['..', '.*'] },
    'the source\'s layout.1 must be "*.", as in this sim, got ".*"',
  ],
  [
    { layout: ['*.'] },
    { layout: ['*.', '..'] },
    "the source's layout must be a list of 1, as in this sim, got a list of 2",
  ],
])('a sim of %j does not copy one of %j', (own, other, message) => {
  const [sim, source] = [own, other].map((options) => createMinesweeper(options).toSim());
  expect(() => sim.copyFrom(source)).toThrow(new GameError('bad-options', message));
});
