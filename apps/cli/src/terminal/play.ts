// `games play`: one game with the person at the terminal in seat 0, and bots in the others.

import { Console } from 'node:console';
import {
  type AsyncBot,
  type Game,
  type GameTypes,
  type PlayedGame,
  playGame,
} from '@games/kernel/contract';
import { readSettings } from '../args/settings.ts';
import { loadModuleBot } from '../bots/module.ts';
import { findBots, loadBuiltIn } from '../bots/source.ts';
import { ExitCode, InputError } from '../errors.ts';
import { parseConfig } from '../games/options.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { loadGame } from '../games/registry.ts';
import { print, printJson, warn } from '../io/output.ts';
import { readText } from '../io/read.ts';
import { quote } from '../io/text.ts';
import { checkIsFree, writeNewFile } from '../io/write.ts';
import { MAX_KEYS_BYTES, MAX_STEPS } from '../limits.ts';
import { Player } from './player.ts';
import { hasTerminal, scriptedTerminal, type Terminal, withTerminal } from './terminal.ts';

interface PlayOptions {
  seed?: string;
  set?: string[];
  bot?: string[];
  out?: string;
  force?: boolean;
  json?: boolean;
}

export async function run(name: string, options: PlayOptions): Promise<ExitCode> {
  const { seed, out, force } = options;
  const plugin = await loadGame(name);
  const config = parseConfig(plugin, {
    ...(await readSettings(plugin, options.set)),
    ...(seed !== undefined && { seed }),
  });
  const others = await loadOthers(plugin, config, options.bot);
  if (out !== undefined) checkIsFree(out, force);
  if (process.stdin.isTTY && !hasTerminal()) {
    throw new InputError('play needs a terminal to draw on, or its keys piped in');
  }

  const play = async (terminal: Terminal): Promise<PlayedGame> => {
    const player = new Player(terminal, plugin, config);
    const bots: AsyncBot[] = [() => (view) => player.move(view), ...others];
    const played = await playGame(plugin.definition, {
      options: config,
      bots,
      maxSteps: MAX_STEPS,
    });
    if (player.hasQuit) return { ...played, error: undefined };
    await player.showEnd(lastView(played.game));
    return played;
  };
  const { game, error } = hasTerminal()
    ? await withTerminal({ mouse: plugin.createControls(config).cursor !== undefined }, play)
    : await play(scriptedTerminal(readText('-', MAX_KEYS_BYTES)));

  if (out !== undefined) writeNewFile(out, `${JSON.stringify(game.toReplay())}\n`, force);
  if (options.json) printJson(toJson(plugin, game));
  else print(`${plugin.definition.formatView(lastView(game))}\nseed ${quote(game.seed)}`);
  if (error === undefined) return ExitCode.Success;
  warn(`error: ${error}`);
  return ExitCode.CheckFailed;
}

function toJson({ definition }: GamePlugin, game: Game): object {
  const { seed, steps } = game;
  return { game: definition.name, seed, steps, digest: game.digest(), view: lastView(game) };
}

/** Fog lifts only when the game is over, since one that was left can be played on from its replay. */
function lastView(game: Game): GameTypes['view'] {
  return game.status === 'playing' ? game.viewFor(0) : game.view();
}

/** The bots of every seat but the first. */
async function loadOthers(
  plugin: GamePlugin,
  config: GameTypes['config'],
  given?: string[],
): Promise<AsyncBot[]> {
  const seats = plugin.definition.seats(config) - 1;
  if (seats === 0 && given) throw new InputError('--bot needs a game with more than one seat');
  const sources = await findBots(plugin, given ?? [plugin.companion], seats);
  // As in a simulation, what a module logs stays out of the command's own output.
  globalThis.console = new Console(process.stderr);
  return Promise.all(
    sources.map(({ kind, target }) => {
      if (kind === 'program')
        throw new InputError('play takes built-in bots and modules, not exec:');
      return kind === 'module' ? loadModuleBot(plugin, target) : loadBuiltIn(plugin, target);
    }),
  );
}
