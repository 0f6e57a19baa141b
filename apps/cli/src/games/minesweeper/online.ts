// Minesweeper in an online room: the room's settings, and a bot in one of its seats.

import {
  createMinesweeper,
  definition,
  type MinesweeperCommand,
  type MinesweeperTypes,
  type MinesweeperView,
} from '@games/minesweeper-core';
import { createMinesweeperClient, MINESWEEPER_LIMITS } from '@games/netcode/minesweeper';
import { InputError } from '../../errors.ts';
import type { OnlinePlugin, OptionSchemas } from '../plugin.ts';

/** Keeps a bot on a fast link within the server's limit on messages. */
const MOVE_EVERY_MS = 10;

export function createOnline(options: OptionSchemas): OnlinePlugin<MinesweeperTypes> {
  const roomOptions = {
    mode: { enum: ['race', 'coop'] },
    onMine: { enum: ['penalty', 'out'] },
    penaltySeconds: {},
    players: {},
  };
  return {
    settings: { options: { ...options, ...roomOptions }, drawnOption: undefined },
    planRoom(settings, players = 2) {
      const { min, max } = MINESWEEPER_LIMITS.seats;
      if (players >= min && players <= max) return { settings, seats: players };
      throw new InputError(`--players must be from ${min} to ${max}, got ${players}`);
    },
    play,
  };
}

const play: OnlinePlugin<MinesweeperTypes>['play'] = (round, createPlayer, onError) => {
  const client = createMinesweeperClient({ seat: round.ownSeats[0], send: round.send });
  let isThinking = false;
  let isStopped = false;

  async function takeTurn(): Promise<void> {
    const { view } = client;
    if (!view || isThinking) return;
    const { width, height, mines } = view.settings;
    const size = { width, height, mines, firstClick: 'opening' } as const;
    // As in a simulation, the bot is in seat 0 of its board.
    const player = createPlayer(0, definition.publicConfig(definition.parseOptions(size)));
    if (!view.canPlay || client.isWaiting) return;
    isThinking = true;
    const commands = definition.toSteps([await player(asPlainView(view.board))]);
    check(commands, view.board);
    if (!isStopped) client.play(commands);
    isThinking = false;
  }

  const timer = setInterval(() => takeTurn().catch(onError), MOVE_EVERY_MS);
  const unsubscribe = round.subscribe((bytes) => {
    try {
      client.receive(bytes);
    } catch (error) {
      onError(error);
    }
  });
  return () => {
    isStopped = true;
    clearInterval(timer);
    unsubscribe();
  };
};

/** A bot that was written for one life knows a flag, but no mine in a game that goes on. */
function asPlainView(view: MinesweeperView): MinesweeperView {
  return { ...view, rows: view.rows.map((row) => row.replaceAll('X', 'F')) };
}

/** Throws for what the engine would refuse, in the engine's words. */
function check(commands: readonly MinesweeperCommand[], { width, height }: MinesweeperView): void {
  if (commands.length === 0) throw new Error('it answered with an empty list of moves');
  const trial = createMinesweeper({ width, height, mines: 1 });
  for (const command of commands) {
    const result = trial.command(command);
    if (!result.ok) throw new Error(`its move was refused (${result.code}): ${result.message}`);
    trial.undo();
  }
}
