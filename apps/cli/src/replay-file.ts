import { GameError, openReplay, type ReplayViewer } from './contract.ts';
import { within } from './errors.ts';
import type { GamePlugin } from './games/plugin.ts';
import { GAME_NAMES, loadGame } from './games/registry.ts';
import { readBytes } from './io/files.ts';
import { findSyntaxErrorLine, isRecord, parseJson } from './io/json.ts';
import { decodeText, quote } from './io/text.ts';

export interface ReplayFile {
  plugin: GamePlugin;
  viewer: ReplayViewer;
  replay: Record<string, unknown>;
}

/** Opens and checks a replay of any game, or a recording that another program made. */
export async function openReplayFile(path: string): Promise<ReplayFile> {
  const bytes = readBytes(path);
  const text = decodeText(bytes);
  const isJson = text.trimStart().startsWith('{');
  const foreign = isJson ? undefined : await import('./minesweeper/recordings.ts');
  const replay = within(path, () =>
    checkGame(foreign?.importRecording(bytes, path) ?? parseReplay(text)),
  );
  const plugin = await loadGame(replay.game);
  return { plugin, replay, viewer: within(path, () => openReplay(plugin.definition, replay)) };
}

function parseReplay(untrimmed: string): unknown {
  const text = untrimmed.trim();
  const replay = parseJson(text);
  if (replay !== undefined) return replay;
  if (text === '') throw badReplay('the file is empty');
  if (!/^\{\s*("|$)/.test(text)) {
    throw badReplay('unknown format: the file is not a replay, nor a known recording');
  }
  const firstLine = parseJson(text.split('\n', 1)[0] ?? '');
  if (isRecord(firstLine) && 'bots' in firstLine) {
    throw badReplay('the file holds results, not a replay; `games report` reads it');
  }
  const line = findSyntaxErrorLine(untrimmed);
  const place = line ? `its JSON breaks at line ${line}` : `it ends ${quote(text.slice(-24))}`;
  throw badReplay(`the replay is cut short or damaged: ${place}`);
}

function checkGame(replay: unknown): Record<string, unknown> {
  if (!isRecord(replay)) throw badReplay(`a replay must be an object, got ${quote(replay)}`);
  if (GAME_NAMES.some((name) => name === replay.game)) return replay;
  throw badReplay(`game must be one of ${GAME_NAMES.join(', ')}, got ${quote(replay.game)}`);
}

function badReplay(message: string): GameError {
  return new GameError('bad-replay', message);
}
