// Random play, with the rules' invariants checked as it goes.

import { createBomberman, createRng, definition, isPartyGame } from '@games/bomberman-core';
import { createMinesweeper, toAction } from '@games/minesweeper-core';
import { brokenInvariants } from '../../packages/bomberman-core/src/invariants.fixture.ts';
import { randomOptions } from '../../packages/bomberman-core/src/party.fixture.ts';

const LONGEST_GAME = 3000;

function drawBombermanOptions(rng) {
  const mode = rng.pick(['classic', 'battle']);
  const players = 2 + rng.int(3);
  const drawKit = () => ({ lives: 1 + rng.int(20), bombs: 1 + rng.int(4), kick: rng.int(2) === 0 });
  return {
    mode,
    pace: rng.pick(['realtime', 'turns']),
    players,
    level: mode === 'battle' ? 1 : 1 + rng.int(12),
    width: 11 + 2 * rng.int(3),
    height: 11 + 2 * rng.int(3),
    rules: {
      blockPercent: rng.int(70),
      dropPercent: rng.int(101),
      suddenDeathTick: 1 + rng.int(1500),
    },
    carry: Array.from({ length: players }, drawKit),
  };
}

/** A direction is held for about a tile, and a button is pressed for one tick. */
export function drawAction(rng, config, held) {
  if (rng.int(config.rules.moveTicks) !== 0) return held % 5;
  return rng.int(7) + (isPartyGame(config) && rng.int(5) === 0 ? 10 : 0);
}

/** Plays at least so many ticks, and returns the first fault, if any. */
export function soakBomberman(ticks, label, hasPartyRules = false) {
  for (let played = 0, index = 0; played < ticks; index++) {
    const seed = `${label} ${index}`;
    const rng = createRng(seed, 'soak');
    const options = hasPartyRules ? randomOptions(seed) : drawBombermanOptions(rng);
    const game = createBomberman({ ...options, seed });
    const config = definition.publicConfig(game.config);
    const sim = game.toSim();
    let actions = Array(config.players).fill(0);
    let [before, view] = [sim.view(), sim.view()];
    while (view.status === 'playing' && view.tick < LONGEST_GAME) {
      actions = actions.map((held) => drawAction(rng, config, held));
      sim.advance(actions);
      [before, view] = [view, sim.view(before)];
      const broken = brokenInvariants(config, view, before);
      if (broken.length > 0) return `seed "${seed}", tick ${view.tick}: ${broken.join('; ')}`;
    }
    if (hasPartyRules && config.mode === 'battle' && view.status === 'playing') {
      return `seed "${seed}": the battle does not end`;
    }
    played += view.tick;
  }
  return undefined;
}

function drawMinesweeperOptions(rng) {
  const [width, height] = [4 + rng.int(9), 4 + rng.int(9)];
  return {
    width,
    height,
    mines: rng.int(Math.floor((width * height) / 4) + 1),
    firstClick: rng.pick(['safe', 'opening', 'any']),
    placement: rng.pick(['uniform', 'spread']),
    questionMarks: rng.int(2) === 0,
  };
}

const count = (rows, pattern) => rows.join('').match(pattern)?.length ?? 0;

function minesAround(rows, x, y) {
  const square = rows
    .slice(Math.max(y - 1, 0), y + 2)
    .map((row) => row.slice(Math.max(x - 1, 0), x + 2));
  return count(square, /[F*X]/g);
}

function checkMinesweeper(config, view, before) {
  const { status, rows, finalRows, revealed, mines } = view;
  const seen = finalRows ?? rows;
  const everyCell = (holds) =>
    rows.every((row, y) => [...row].every((symbol, x) => holds(symbol, x, y)));
  const isDigit = (symbol) => symbol >= '0' && symbol <= '8';
  return {
    'a command is one click': view.clicks === before.clicks + 1,
    'revealed counts the open cells': revealed === count(seen, /\d/g),
    'minesLeft counts the flags':
      view.minesLeft === (status === 'won' ? 0 : mines - count(seen, /F/g)),
    'an open cell stays as it is': everyCell(
      (symbol, x, y) => !isDigit(before.rows[y][x]) || before.rows[y][x] === symbol,
    ),
    'a win is every safe cell open':
      (status === 'won') === (revealed + mines === view.width * view.height),
    'a loss is a mine gone off': (status === 'lost') === count(rows, /X/g) > 0,
    'the first click is safe':
      before.status !== 'ready' || status !== 'lost' || config.firstClick === 'any',
    'every mine is shown at the end': !finalRows || count(rows, /[F*X]/g) === mines,
    'every number is right':
      !finalRows ||
      everyCell((symbol, x, y) => !isDigit(symbol) || Number(symbol) === minesAround(rows, x, y)),
  };
}

/** Plays so many games to their end, and returns the first fault, if there is one. */
export function soakMinesweeper(games, label) {
  for (let index = 0; index < games; index++) {
    const seed = `${label} ${index}`;
    const rng = createRng(seed, 'soak');
    const game = createMinesweeper({ ...drawMinesweeperOptions(rng), seed });
    const sim = game.toSim();
    for (let view = sim.view(); !view.finalRows; ) {
      const type = rng.pick(['reveal', 'reveal', 'flag', 'chord']);
      sim.advance([toAction({ type, x: rng.int(view.width), y: rng.int(view.height) })]);
      const before = view;
      view = sim.view();
      const broken = Object.entries(checkMinesweeper(game.config, view, before)).find(
        ([, holds]) => !holds,
      );
      if (broken) return `seed "${seed}", click ${view.clicks}: ${broken[0]}`;
    }
  }
  return undefined;
}
