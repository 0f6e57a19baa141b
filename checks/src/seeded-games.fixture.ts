// Runs unchanged in Node, Chromium and QuickJS. Its moves come from the random stream and not from
// a bot, since bots may change between releases. The golden digests depend on every line.

import { createBomberman, createRng, loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, loadMinesweeper, toAction } from '@games/minesweeper-core';

const KIT = { lives: 9, bombs: 3, kick: true };

export const KINDS = {
  'minesweeper safe': { preset: 'hard' },
  'minesweeper opening': { preset: 'medium', firstClick: 'opening', questionMarks: false },
  'minesweeper any': { preset: 'easy9', firstClick: 'any' },
  'minesweeper spread': { preset: 'medium', firstClick: 'opening', placement: 'spread' },
  'bomberman classic realtime': { level: 7, players: 2 },
  'bomberman classic turns': { pace: 'turns', level: 10, carry: [KIT] },
  'bomberman battle realtime': { mode: 'battle', rules: { lives: 3, suddenDeathTick: 200 } },
  'bomberman battle turns': {
    mode: 'battle',
    pace: 'turns',
    rules: { suddenDeathTick: 40 },
    carry: [KIT, KIT, KIT, KIT],
  },
};

const MAX_STEPS = 400;
const COMMANDS = ['reveal', 'flag', 'flag', 'chord'];

/** The digest at the end of the game that each seed from 0 gives. The kind `party` presses `use`. */
export function playSeeds(kind, seeds, options = KINDS[kind]) {
  const isMinesweeper = kind.startsWith('minesweeper');
  const game = (isMinesweeper ? createMinesweeper : createBomberman)({ ...options, seed: 0 });
  const { width, height, players = 1, rules } = game.config;
  const sim = game.toSim();
  return Array.from({ length: seeds }, (_, seed) => {
    const rng = createRng(seed, kind);
    const drawUse = () => (kind === 'party' && rng.int(5) === 0 ? 10 : 0);
    const draw = isMinesweeper
      ? () => toAction({ type: rng.pick(COMMANDS), x: rng.int(width), y: rng.int(height) })
      : (held) => (rng.int(rules.moveTicks) === 0 ? rng.int(7) + drawUse() : held % 5);
    let actions = Array(players).fill(0);
    sim.reset(seed);
    for (let step = 0; step < MAX_STEPS && !sim.advance(actions); step++)
      actions = actions.map(draw);
    return sim.digest();
  });
}

/** Loading checks every digest on the way. */
export function loadReplay(replay) {
  return (replay.game === 'minesweeper' ? loadMinesweeper : loadBomberman)(replay).digest();
}
