import type { Bot } from '@games/kernel';
import { QUICK, THOROUGH } from '../solver/guess.ts';
import type { MinesweeperTypes } from '../types.ts';
import { solvingBot } from './player.ts';

export { random } from './random.ts';

/** Opens all that is provably safe, and makes cheap guesses from exact probabilities. */
export const fast: Bot<MinesweeperTypes> = solvingBot(QUICK);

/** Opens all that is provably safe, looks ahead before a guess, and plays endgames perfectly. */
export const best: Bot<MinesweeperTypes> = solvingBot(THOROUGH);
