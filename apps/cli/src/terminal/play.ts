import { Console } from 'node:console';
import { loadModuleBot } from '../bots/module.ts';
import { findBots, loadBuiltIn } from '../bots/source.ts';
import {
  type AsyncBot,
  type Game,
  type GameTypes,
  type PlayedGame,
  playGame,
} from '../contract.ts';
import { ExitCode, InputError } from '../errors.ts';
import { parseConfig } from '../games/options.ts';
import type { Controls, GamePlugin } from '../games/plugin.ts';
import { loadGame } from '../games/registry.ts';
import { print, printJson, warn } from '../io/output.ts';
import { readText } from '../io/read.ts';
import { quote } from '../io/text.ts';
import { checkIsFree, writeNewFile } from '../io/write.ts';
import { MAX_KEYS_BYTES, MAX_STEPS } from '../limits.ts';
import { readSettings } from '../settings.ts';
import { Player } from './player.ts';
import { scriptedTerminal } from './scripted.ts';
import { hasTerminal, type Terminal, withTerminal } from './terminal.ts';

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

  const controls = plugin.createControls(config);
  const play = (terminal: Terminal): Promise<PlayedGame> =>
    playWith(terminal, { plugin, config, controls, others });
  const { game, error } = hasTerminal()
    ? await withTerminal({ mouse: controls.cursor !== undefined }, play)
    : await play(scriptedTerminal(readText('-', MAX_KEYS_BYTES)));

  if (out !== undefined) writeNewFile(out, `${JSON.stringify(game.toReplay())}\n`, force);
  if (options.json) printJson(toJson(plugin, game));
  else print(`${game.toText()}\nseed ${quote(game.seed)}`);
  if (error === undefined) return ExitCode.Success;
  warn(`error: ${error}`);
  return ExitCode.CheckFailed;
}

function toJson({ definition }: GamePlugin, game: Game): object {
  const { seed, steps } = game;
  return { game: definition.name, seed, steps, digest: game.digest(), view: game.view() };
}

interface Match {
  plugin: GamePlugin;
  config: GameTypes['config'];
  controls: Controls;
  others: AsyncBot[];
}

async function playWith(
  terminal: Terminal,
  { plugin, config, controls, others }: Match,
): Promise<PlayedGame> {
  const player = new Player(terminal, plugin, controls);
  const played = await playGame(plugin.definition, {
    options: config,
    bots: [() => (view) => player.move(view), ...others],
    maxSteps: MAX_STEPS,
  });
  if (player.hasQuit) return { ...played, error: undefined };
  await player.showEnd(played.game.view());
  return played;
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
    sources.map(({ kind, name }) => {
      if (kind === 'program')
        throw new InputError('play takes built-in bots and modules, not exec:');
      return kind === 'module' ? loadModuleBot(plugin, name) : loadBuiltIn(plugin, name);
    }),
  );
}
