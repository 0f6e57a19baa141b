import {
  createMinesweeper,
  definition,
  GameError,
  type MinesweeperOptions,
} from '@games/minesweeper-core';
import { Problem } from '../../shell/problem.ts';
import { solve } from '../coach/solver.ts';
import { type Choice, settings } from '../settings.ts';
import { words } from '../words/index.ts';
import { wasPractised } from './practised.ts';
import { type Notes, Session } from './session.ts';

export function dealFrom(options: MinesweeperOptions, notes: Notes): Session {
  const { questionMarks } = settings.get();
  const session = new Session(createMinesweeper({ ...options, questionMarks }), notes);
  if (wasPractised(session)) session.noteHelp();
  return session;
}

/** A new board of the chosen type. Throws a `Problem` if there is none. */
export async function deal(choice: Choice): Promise<Session> {
  const { kind, width, height, mines } = choice;
  const most = mostMines(choice);
  if (mines > most) throw new Problem(words.get().start.tooManyMines(most));
  if (kind !== 'no-guess') return dealFrom(optionsFor(choice), { kind });

  const { seed } = definition.parseOptions({});
  const start = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  try {
    const { layout } = await solve('noGuess', { width, height, mines, start, seed });
    return dealFrom({ layout, seed }, { kind, start });
  } catch (error) {
    throw error instanceof GameError ? new Problem(words.get().start.noFairBoard) : error;
  }
}

/** The day changes at midnight UTC, so that everyone has the same board at the same time. */
export async function dealDaily(): Promise<Session> {
  const date = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  const { layout, start } = await solve('daily', date);
  return dealFrom({ layout, seed: date }, { kind: 'daily', start });
}

/** Another board of the same type; the same board again where there is only one. */
export async function dealAgain({ board, game, start }: Session): Promise<Session> {
  const { kind } = board;
  if (kind === 'daily' || kind === 'shared') return dealFrom(game.config, { kind, start });
  return deal({ ...board, kind });
}

/** Whether a game was dealt with the first-click rule and the question marks that are now set. */
export function hasCurrentSettings({ game, isOneOfAKind }: Session): boolean {
  const { questionMarks, firstClick } = settings.get();
  const followsRule = isOneOfAKind || (game.config.firstClick ?? firstClick) === firstClick;
  return followsRule && game.config.questionMarks === questionMarks;
}

/** The most mines that the engine takes on this board, found by asking it. */
export function mostMines(choice: Choice): number {
  let accepted = 0;
  let refused = choice.width * choice.height;
  while (refused - accepted > 1) {
    const mines = Math.floor((accepted + refused) / 2);
    if (isAccepted(optionsFor({ ...choice, mines }))) accepted = mines;
    else refused = mines;
  }
  return accepted;
}

function isAccepted(options: MinesweeperOptions): boolean {
  try {
    definition.parseOptions(options);
    return true;
  } catch {
    return false;
  }
}

function optionsFor({ kind, width, height, mines }: Choice): MinesweeperOptions {
  return kind === 'no-guess'
    ? { width, height, mines, firstClick: 'opening' }
    : { width, height, mines, placement: kind, firstClick: settings.get().firstClick };
}
