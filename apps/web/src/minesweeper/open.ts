// Boards and positions from outside the app: files, links, addresses and replays. Also writes links.

import {
  definition,
  GameError,
  type MinesweeperOptions,
  type MinesweeperView,
} from '@games/minesweeper-core';
import * as v from 'valibot';
import { parseObject } from '../shell/files/files.ts';
import { loadCode, Problem } from '../shell/files/problem.ts';
import type { Opened, OpenedFile } from '../shell/game-module.ts';
import { integer } from '../shell/storage/schemas.ts';
import { positionEntries } from './analysis/saves.ts';
import type { OutsidePosition } from './analysis/store.ts';
import { MAX_SHARED_SIDE } from './board-type.ts';
import { type Cell, cellSchema, isInside } from './cell.ts';
import { beginOrResume } from './play/current.ts';
import { newGame } from './play/new-game.ts';
import type { Session } from './play/session.ts';
import { goTo } from './routes.ts';
import { markPractised } from './saves/practised.ts';
import { showFailure, words } from './words/index.ts';

const LINK_FORMAT = 1;
/** How PNG, JPEG, GIF, BMP, WebP, AVIF and HEIC files begin. No valid MBF board begins so. */
const PICTURE_START = /^(\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(avif|heic))/s;
const NUMERIC_OPTIONS = ['width', 'height', 'mines'];

const newerLinkSchema = v.object({ format: integer(LINK_FORMAT + 1) });
const linkSchema = v.object({
  format: v.optional(v.literal(LINK_FORMAT)),
  options: v.looseObject({}),
  start: v.optional(cellSchema),
});
const positionLinkSchema = v.object({ format: v.literal(LINK_FORMAT), ...positionEntries });

export async function openFile({ bytes, name }: OpenedFile): Promise<Opened> {
  if (PICTURE_START.test(String.fromCharCode(...bytes.subarray(0, 12)))) {
    await (await loadCode(import('./analysis/picture/open.ts'))).openPicture(bytes);
    return { path: 'analyse' };
  }
  const { parseFile } = await loadCode(import('@games/minesweeper-core/formats'));
  try {
    const file = parseFile(bytes, { name, TextDecoder });
    if (file.kind === 'recording') return { replay: file.replay };
    if (file.kind === 'position' && !file.layout) return await openPosition(file);
    const start = file.kind === 'board' ? file.start : undefined;
    return { path: beginOrResume(sharedGame({ layout: file.layout }, start)) };
  } catch (error) {
    const lacksCount = error instanceof GameError && error.details?.reason === 'no-mine-count';
    const file = lacksCount ? parseFile(bytes, { name, mines: 0 }) : undefined;
    if (file?.kind !== 'position') throw error;
    return openPosition({ rows: file.rows });
  }
}

export function openLink(kind: string, text: string): Opened | Promise<Opened> | undefined {
  if (kind === 'position') return openPosition(parseLink(text, kind, positionLinkSchema));
  if (kind !== 'board') return undefined;
  const { options, start } = parseLink(text, kind, linkSchema);
  return { path: beginOrResume(sharedGame(options, start)) };
}

async function openPosition(position: OutsidePosition): Promise<Opened> {
  (await loadCode(import('./analysis/store.ts'))).openPosition(position);
  return { path: 'analyse' };
}

/** Takes a game's board, as the player last saw it, to the analysis board. */
export function analyseView(view: MinesweeperView, onStudied?: () => void): void {
  const { rows, finalRows = rows, mines } = view;
  openPosition({ rows: finalRows, mines, onStudied }).then(() => goTo('analyse'), showFailure);
}

/** Reads the engine's options from an address, such as `preset=hard&seed=demo`. */
export function openQuery(query: Readonly<Record<string, string>>): Opened {
  const options = Object.entries(query).map(([name, text]) => {
    if (name === 'layout') return [name, text.split('/')];
    return [name, NUMERIC_OPTIONS.includes(name) && /^\d+$/.test(text) ? Number(text) : text];
  });
  return { path: beginOrResume(sharedGame(Object.fromEntries(options))) };
}

/** Starts a game on a replay's board, from its first cell. Having watched it makes it practice. */
export function openWatchedBoard(
  options: MinesweeperOptions,
  start: Cell | undefined,
): 'play' | '' {
  // The lives of an online round are no part of its board.
  const { lives: _, ...config } = options;
  // A seed's mines are known only once that cell is open.
  const watched = sharedGame(config, start);
  if (start) watched.play('reveal', start);
  markPractised(watched.identity);
  return beginOrResume(sharedGame(config, start));
}

/** A seed's mines depend on the first click, so the link names that cell as the start. */
export function formatBoardLink({ game, details }: Session): string {
  const start = details.start ?? details.firstCell;
  // Question marks are each player's own setting.
  const { questionMarks: _, ...options } = game.config;
  return JSON.stringify({ format: LINK_FORMAT, options, start });
}

export function formatPositionLink({ rows, mines }: OutsidePosition): string {
  return JSON.stringify({ format: LINK_FORMAT, rows, mines });
}

function parseLink<Link>(text: string, kind: string, schema: v.GenericSchema<unknown, Link>): Link {
  const json = parseObject(text);
  if (v.is(newerLinkSchema, json)) {
    throw new GameError('unsupported-version', `the ${kind} link has format ${json.format}`, {
      reason: 'newer-version',
      field: 'format',
      value: json.format,
      max: LINK_FORMAT,
    });
  }
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) throw new GameError('bad-file', `the link does not hold a ${kind}`);
  return parsed.output;
}

/** The engine checks `options`, and throws a `GameError` for wrong ones. */
function sharedGame(options: MinesweeperOptions, start?: Cell): Session {
  definition.parseOptions(options);
  const session = newGame(options, 'shared', start);
  const { board } = session;
  if (Math.max(board.width, board.height) > MAX_SHARED_SIDE) {
    throw new Problem(words.value.files.tooLarge(MAX_SHARED_SIDE));
  }
  if (start && !isInside(start, board)) {
    const message = `the start cell (${start.x}, ${start.y}) is off the board`;
    throw new GameError('bad-file', message, { reason: 'bad-start' });
  }
  return session;
}
