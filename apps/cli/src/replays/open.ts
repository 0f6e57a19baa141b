// Opens a replay file of any game for `verify` and `replay`, or says what is wrong with it.

import { GameError, openReplay, type ReplayViewer } from '@games/kernel/contract';
import { within } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { GAME_NAMES, loadGame } from '../games/registry.ts';
import { findSyntaxErrorLine, isRecord, parseJson } from '../io/json.ts';
import { createDecoder, NOT_TEXT, readBytes } from '../io/read.ts';
import { quote } from '../io/text.ts';

export interface ReplayFile {
  plugin: GamePlugin;
  viewer: ReplayViewer;
  /** The replay as it is stored. */
  readReplay(): object;
}

/** Opens and checks a replay of any game, or a recording that another program made. */
export async function openReplayFile(path: string): Promise<ReplayFile> {
  const bytes = readBytes(path);
  const text = createDecoder(bytes).decode(bytes);
  const open = async (game: unknown, replay: string | object): Promise<ReplayFile> => {
    const plugin = await loadGame(game);
    const viewer = within(path, () => openReplay(plugin.definition, replay));
    const readReplay = (): object =>
      typeof replay === 'string' ? JSON.parse(replay.trim()) : replay;
    return { plugin, viewer, readReplay };
  };

  if (!text.trimStart().startsWith('{')) {
    for (const name of GAME_NAMES) {
      const recording = await (await loadGame(name)).importRecording?.(bytes, path);
      if (recording) return open(name, recording);
    }
  }
  try {
    // The engine gets the text first, since it refuses one that parsing would not survive.
    return await open(guessGame(text), text);
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== 'bad-replay') throw error;
  }
  const value = parseJson(text.trim());
  if (value === undefined) {
    const line = await findSyntaxErrorLine(text);
    within(path, () => refuseText(text.trim(), line));
  }
  const replay = within(path, () => checkReplay(value));
  return open(replay.game, replay);
}

/** A wrong guess costs only time. */
function guessGame(text: string): string | undefined {
  return GAME_NAMES.find((name) => text.includes(`"${name}"`)) ?? GAME_NAMES[0];
}

/** Says what is wrong with a text that is not JSON. `line` is that of its first syntax error. */
function refuseText(text: string, line: number | undefined): never {
  if (text === '') throw badReplay('the file is empty');
  if (text.includes('\0')) throw badReplay(`unknown format: ${NOT_TEXT}`);
  if (!/^\{\s*("|$)/.test(text)) {
    throw badReplay('unknown format: the file is not a replay, nor a known recording');
  }
  checkIsNotResults(parseJson(text.split('\n', 1)[0] ?? ''));
  const place = line ? `its JSON breaks at line ${line}` : `it ends ${quote(text.slice(-24))}`;
  throw badReplay(`the replay is cut short or damaged: ${place}`);
}

function checkReplay(replay: unknown): Record<string, unknown> {
  if (!isRecord(replay)) throw badReplay(`a replay must be an object, got ${quote(replay)}`);
  checkIsNotResults(replay);
  if (GAME_NAMES.some((name) => name === replay.game)) return replay;
  throw badReplay(`game must be one of ${GAME_NAMES.join(', ')}, got ${quote(replay.game)}`);
}

function checkIsNotResults(header: unknown): void {
  if (isRecord(header) && 'bots' in header && !('moves' in header)) {
    throw badReplay('the file holds results, not a replay; `games report` reads it');
  }
}

function badReplay(message: string): GameError {
  return new GameError('bad-replay', message);
}
