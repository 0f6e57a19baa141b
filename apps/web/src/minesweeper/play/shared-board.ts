import { createMinesweeper, GameError, type MinesweeperOptions } from '@games/minesweeper-core';
import * as v from 'valibot';
import { Problem } from '../../shell/problem.ts';
import { integer } from '../../shell/schemas.ts';
import { type Cell, isInside } from '../cell.ts';
import { cellSchema } from '../schemas.ts';
import { words } from '../words/index.ts';
import { dealFrom } from './deal.ts';
import type { Session } from './session.ts';

/** The largest that an MBF file can hold. */
const MAX_SHARED_SIDE = 255;
const LINK_FORMAT = 1;
const NUMERIC_OPTIONS = ['width', 'height', 'mines'];

const newerLinkSchema = v.object({ format: integer(LINK_FORMAT + 1) });
const linkSchema = v.object({
  format: v.optional(v.literal(LINK_FORMAT)),
  options: v.looseObject({}),
  start: v.optional(cellSchema),
});

/** The text of a link to this board. Mines depend on the first click, so it goes along as the start. */
export function formatBoardLink({ game, notes }: Session): string {
  const start = notes.start ?? notes.firstCell;
  // Question marks are each player's own setting.
  const { questionMarks: _, ...options } = game.config;
  return JSON.stringify({ format: LINK_FORMAT, options, start });
}

export function parseBoardLink(text: string): Session {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  if (v.is(newerLinkSchema, json)) {
    throw new GameError('unsupported-version', `the board link has format ${json.format}`);
  }
  if (!v.is(linkSchema, json)) throw new GameError('bad-file', 'the link does not hold a board');
  return dealShared(json.options, json.start);
}

/** Reads the engine's options from an address, such as `preset=hard&seed=demo`. */
export function parseBoardQuery(query: Readonly<Record<string, string>>): Session {
  const options = Object.entries(query).map(([name, text]) => {
    if (name === 'layout') return [name, text.split('/')];
    return [name, NUMERIC_OPTIONS.includes(name) && /^\d+$/.test(text) ? Number(text) : text];
  });
  return dealShared(Object.fromEntries(options));
}

/** A board from outside. The engine checks `options`, and throws a `GameError` for wrong ones. */
export function dealShared(options: MinesweeperOptions, start?: Cell): Session {
  const view = createMinesweeper(options).view();
  if (Math.max(view.width, view.height) > MAX_SHARED_SIDE) {
    throw new Problem(words.get().files.tooLarge(MAX_SHARED_SIDE));
  }
  if (start && !isInside(start, view)) {
    throw new GameError('bad-file', `the start cell (${start.x}, ${start.y}) is off the board`);
  }
  return dealFrom(options, { kind: 'shared', start });
}
