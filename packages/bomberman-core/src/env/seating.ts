// Reads which seats the caller plays, and which bots play the others.

import { badOption, GameError, readChoice, readInteger } from '@games/kernel';
import { hunter } from '../bots/hunter/hunter.ts';
import { search } from '../bots/search.ts';
import { easyHunter, idle, random } from '../bots/weak-bots.ts';
import type { BombermanBot } from '../types.ts';

const BUILT_IN = { idle, random, easyHunter, hunter, search };
const NAMES = Object.keys(BUILT_IN) as (keyof typeof BUILT_IN)[];

/** A built-in bot's name, or any bot that answers at once. */
export type Opponent = 'idle' | 'random' | 'easyHunter' | 'hunter' | 'search' | BombermanBot;

export interface SeatedBot {
  readonly seat: number;
  readonly bot: BombermanBot;
}

export function readSeats(value: unknown, players: number): number[] {
  if (value === undefined) return [0];
  if (value === 'all') return Array.from({ length: players }, (_, seat) => seat);
  if (!Array.isArray(value) || value.length === 0 || new Set(value).size < value.length) {
    throw badOption('seats', '"all", or a list of one or more different seats', value);
  }
  return Array.from(value, (seat) => readInteger('seat', seat, 0, players - 1));
}

/** The bots of the seats that are left. `idle` is left out, since it needs no view. */
export function readBots(value: unknown, players: number, agents: readonly number[]): SeatedBot[] {
  const seats = readSeats('all', players).filter((seat) => !agents.includes(seat));
  if (Array.isArray(value) && value.length !== seats.length) {
    const allowed = `one bot, or a list with one for each seat that is left (${seats.length})`;
    throw badOption('opponents', allowed, value);
  }
  const shared = Array.isArray(value) ? undefined : readBot(value);
  return seats
    .map((seat, at) => ({ seat, bot: shared ?? readBot((value as unknown[])[at]) }))
    .filter(({ bot }) => bot !== idle);
}

function readBot(value: unknown): BombermanBot {
  if (value === idle) return idle;
  if (typeof value === 'function') return withChecks(value as BombermanBot);
  return BUILT_IN[readChoice('opponents', value, NAMES, 'hunter')];
}

/** A promise has no `move` and no `bomb`, so unchecked it would pass for standing still. */
function withChecks(bot: BombermanBot): BombermanBot {
  return (context) => {
    const decide = bot(context);
    if (typeof decide !== 'function') throw wrongOpponent('return a function of the view');
    return (view) => {
      const move = decide(view);
      if (move instanceof Promise) throw wrongOpponent('answer at once, not with a promise');
      return move;
    };
  };
}

function wrongOpponent(duty: string): GameError {
  return new GameError('bad-options', `a bot in opponents must ${duty}`);
}
