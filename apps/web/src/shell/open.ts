// Files and links, from wherever they come. Nothing on screen changes until one has been checked.

import { decodeText, parseObject, pickFile } from './files.ts';
import type { Opened, OpenedFile } from './game-module.ts';
import { unpackText } from './link.ts';
import { Problem, reportProblem, withdrawProblem } from './problem.ts';
import { findGame, type GameEntry, games } from './registry.ts';
import { loadReplay } from './replay/watched.ts';
import { joinRoute, navigate, route, splitRoute } from './router.ts';
import { isSaveExport, offerImport } from './saves.ts';
import { words } from './words.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;

export async function chooseAndOpenFile(): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(file);
}

export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Problem(words.get().causes['too-large']);
    if (file.size === 0) throw new Problem(words.get().emptyFile);
    const bytes = new Uint8Array(await file.arrayBuffer());
    navigate(await routeForFile({ name: file.name, bytes }));
    withdrawProblem();
  } catch (error) {
    reportProblem(error, 'file');
  }
}

/** Opens `<kind>/<packed text>` in a game, and returns the route that shows it. */
export async function routeForLink(game: GameEntry, link: string): Promise<string> {
  const [kind, packed] = splitRoute(link);
  const text = unpackText(packed);
  if (kind === 'replay') return routeFor(game, { replay: text });
  const opened = (await game.load()).openLink(kind, text);
  if (!opened) throw new Problem(words.get().unknownContent);
  return routeFor(game, opened);
}

/** Opens a query such as `seed=demo` in a game, and returns the route that shows it. */
export async function routeForQuery(game: GameEntry, query: string): Promise<string> {
  const values = Object.fromEntries(new URLSearchParams(query));
  return routeFor(game, (await game.load()).openQuery(values));
}

/** Readies what a game opened, and returns the route that shows it. */
export async function routeFor(game: GameEntry, opened: Opened): Promise<string> {
  if ('path' in opened) return joinRoute(game.name, opened.path);
  await loadReplay(game, opened.replay);
  return `${game.name}/replay`;
}

async function routeForFile(file: OpenedFile): Promise<string> {
  const text = decodeText(file.bytes).trim();
  if (!text.startsWith('{')) return routeForGameFile(file);
  const json = parseObject(text);
  if (json && isSaveExport(json)) {
    await offerImport(json);
    return 'saves';
  }
  if (json && 'moves' in json) return routeForReplay(json);
  // A board or a map may be JSON too, and a binary board may begin with a brace by chance.
  return routeForGameFile(file).catch((error) => {
    if (error instanceof Problem) throw error;
    const isJsonLines = parseObject(text.split('\n', 1)[0] ?? '') !== undefined;
    if (json || isJsonLines) throw new Problem(words.get().unknownFile);
    throw new Problem(words.get().cutOrDamaged, { cause: syntaxFaultOf(text) });
  });
}

function syntaxFaultOf(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : undefined;
  }
}

function routeForReplay(json: Record<string, unknown>): Promise<string> {
  const game = findGame(json.game);
  if (game) return routeFor(game, { replay: json });
  const names = games.map(({ name }) => `"${name}"`).join(' or ');
  throw new Problem(words.get().unknownContent, { cause: `game must be ${names}` });
}

/** Asks each game in turn. If none can read the file, one that knew it for its own has the word. */
async function routeForGameFile(file: OpenedFile): Promise<string> {
  const complaints: unknown[] = [];
  for (const game of likeliestFirst(file.name)) {
    try {
      const opened = await (await game.load()).openFile(file);
      if (opened) return await routeFor(game, opened);
    } catch (error) {
      complaints.push(error);
    }
  }
  throw (
    complaints.find((error) => error instanceof Problem) ??
    complaints[0] ??
    new Problem(words.get().unknownFile)
  );
}

function likeliestFirst(fileName: string): GameEntry[] {
  const [onScreen] = splitRoute(route.get());
  const claims = ({ extensions = [] }: GameEntry): boolean =>
    extensions.some((extension) => fileName.toLowerCase().endsWith(extension));
  const rank = (game: GameEntry): number => (claims(game) ? 0 : game.name === onScreen ? 1 : 2);
  return [...games].sort((a, b) => rank(a) - rank(b));
}
