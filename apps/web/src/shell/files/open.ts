// Opens files and links. Nothing on screen changes until one has been checked.

import { GameError } from '@games/kernel/contract';
import type { Opened, OpenedFile } from '../game-module.ts';
import { describeDetails } from '../i18n/errors.ts';
import { words } from '../i18n/words.ts';
import { dismissErrors } from '../notices.ts';
import { findGame, type GameEntry, games } from '../registry.ts';
import { openReplay } from '../replay/opened.ts';
import { joinRoute, navigate, splitRoute } from '../routing/router.ts';
import { isSaveExport, offerImport } from '../storage/export.ts';
import { decodeText, parseObject, pickFile } from './files.ts';
import { loadCode, Problem, reportProblem } from './problem.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;
/** A link that this app made, on any host. An installed app has no address bar to paste it into. */
const APP_ADDRESS = /^https?:[^\s#]*#\/(?<game>\w+)\/(?:link\/(?<link>\S+)|new(?<query>\?\S*))$/;

export async function chooseAndOpenFile(): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(file);
}

/** Returns whether it opened. If not, the player has been told why. */
export async function openFile(file: File): Promise<boolean> {
  try {
    if (file.size === 0) throw new Problem(describeDetails({ reason: 'empty-file' }));
    if (file.size > MAX_FILE_BYTES) {
      throw new Problem(
        describeDetails({ reason: 'too-large', unit: 'bytes', max: MAX_FILE_BYTES }),
      );
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    navigate(await routeForFile({ name: file.name, bytes }));
    dismissErrors();
    return true;
  } catch (error) {
    // Pasted text comes as a file with no name.
    reportProblem(error, file.name ? 'file' : 'text');
    return false;
  }
}

/** Opens `<kind>/<packed text>` in a game, and returns the route that shows it. */
export async function routeForLink(game: GameEntry, link: string): Promise<string> {
  const [kind, packed] = splitRoute(link);
  const { unpackText } = await loadCode(import('../routing/link.ts'));
  const text = unpackText(packed);
  if (kind === 'replay') return openReplay(game, text);
  const opened = await (await game.load()).openLink(kind, text);
  if (!opened) throw new Problem(words.value.unknownContent);
  return routeFor(game, opened);
}

/** Opens a query such as `seed=demo` in a game, and returns the route that shows it. */
export async function routeForQuery(game: GameEntry, query: string): Promise<string> {
  const values = Object.fromEntries(new URLSearchParams(query));
  return routeFor(game, (await game.load()).openQuery(values));
}

async function routeFor(game: GameEntry, opened: Opened): Promise<string> {
  if ('path' in opened) return joinRoute(game.name, opened.path);
  return openReplay(game, JSON.stringify(opened.replay));
}

async function routeForFile(file: OpenedFile): Promise<string> {
  const text = decodeText(file.bytes).trim();
  const address = APP_ADDRESS.exec(text)?.groups;
  const linked = findGame(address?.game);
  if (linked && address?.link) return routeForLink(linked, address.link);
  if (linked && address?.query) return routeForQuery(linked, address.query);
  const json = parseObject(text);
  if (json && isSaveExport(json)) {
    await offerImport(json);
    return 'saves';
  }
  if (json && 'moves' in json) {
    const game = findGame(json.game);
    if (!game) throw new Problem(words.value.unknownContent);
    return openReplay(game, text);
  }
  // Such as the results of a simulation, which would pass for damaged JSON.
  const isJsonLines = !json && parseObject(text.split('\n', 1)[0] ?? '') !== undefined;
  const found = isJsonLines ? undefined : await offerToGames(file);
  if (!found) throw new Problem(describeDetails({ reason: 'unknown-format' }));
  return routeFor(...found);
}

/**
 * Tries the games that claim the file, then those that try any file. If none opens it, this throws
 * the error of the first one that knew its format.
 */
async function offerToGames(file: OpenedFile): Promise<[GameEntry, Opened] | undefined> {
  const loaded = await Promise.all(games.map(async (game) => ({ game, ...(await game.load()) })));
  const candidates = [
    ...loaded.filter(({ claimsFile }) => claimsFile?.(file)),
    ...loaded.filter(({ claimsFile }) => !claimsFile),
  ];
  let firstError: unknown;
  for (const candidate of candidates) {
    try {
      return [candidate.game, await candidate.openFile(file)];
    } catch (error) {
      const isUnknown = error instanceof GameError && error.details?.reason === 'unknown-format';
      if (!isUnknown) firstError ??= error;
    }
  }
  if (firstError) throw firstError;
  return undefined;
}
