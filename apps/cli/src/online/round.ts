// What `host` and `join` share: plays or watches one round, and reports how it ended.

import type { Game, Outcome } from '@games/kernel/contract';
import { ProtocolError, type RoomState, type RoundEnd } from '@games/netcode';
import { ExitCode, InputError, messageOf } from '../errors.ts';
import type { GamePlugin, OnlinePlugin } from '../games/plugin.ts';
import { formatTable, print, printJson, warn } from '../io/output.ts';
import { count, printable } from '../io/text.ts';
import { checkCanCreate, writeNewFile } from '../io/write.ts';
import type { SeatBot } from './bot.ts';
import { freeSeats, type RoomSession, RoundFailure } from './session.ts';

export interface RoundOptions {
  bot?: string;
  watch?: boolean;
  name?: string;
  timeout: number;
  out?: string;
  force?: boolean;
  json?: boolean;
}

interface RoundContext {
  session: RoomSession;
  link: string;
  plugin: GamePlugin;
  online: OnlinePlugin;
  /** A spectator has none. */
  bot: SeatBot | undefined;
}

interface Played {
  end: RoundEnd;
  seat: number | undefined;
}

export function checkOptions({ bot, watch, out, force }: RoundOptions): void {
  if (bot === undefined && !watch) throw new InputError('give --bot BOT to play, or --watch');
  if (out !== undefined) checkCanCreate(out, force);
}

export async function loadOnline({ loadOnline, definition }: GamePlugin): Promise<OnlinePlugin> {
  if (loadOnline) return loadOnline();
  throw new InputError(`${definition.name} cannot be played online`);
}

export async function playRound(context: RoundContext, options: RoundOptions): Promise<ExitCode> {
  try {
    await report(await playToEnd(context), context, options);
    return ExitCode.Success;
  } finally {
    await context.bot?.stop();
  }
}

async function report(
  { end, seat }: Played,
  { session, link, plugin, bot }: RoundContext,
  options: RoundOptions,
): Promise<void> {
  const { winners, replays } = end.outcome;
  // A race has a replay for each seat.
  const replay = replays[seat ?? winners[0] ?? 0] ?? replays[0];
  const game = plugin.definition.load(replay);
  const outcome = seat === undefined ? undefined : outcomeOf(seat, winners, game);
  // Leave first, so that the others need not wait while the bot's program is sent the result.
  session.leave();
  const { out, force } = options;
  if (out !== undefined) writeNewFile(out, `${JSON.stringify(replay)}\n`, force);
  if (outcome) await bot?.reportEnd((own) => ({ outcome, view: game.viewFor(own) }));

  const seats = end.outcome.seats.map((result, at) => {
    const { kind = 'empty', name = null } = end.seats[at] ?? {};
    return { name, kind, ...result };
  });
  if (options.json) {
    const { seed, steps } = game;
    const own = { seat: seat ?? null, outcome: outcome ?? null };
    const record = { seed, steps, digest: game.digest(), result: replay?.result };
    printJson({ game: plugin.definition.name, link, ...own, winners, seats, ...record });
    return;
  }
  const rows = seats.flatMap(({ name, kind, score, elapsedMs, resigned }, at) => {
    if (kind === 'empty') return [];
    const player = `${at} ${printable(name ?? `${kind} bot`)}${at === seat ? ' (you)' : ''}`;
    const time = elapsedMs === undefined ? '' : formatSeconds(elapsedMs);
    return [[player, String(score), time, winners.includes(at) ? 'won' : resigned ? 'left' : '']];
  });
  print(formatTable([['seat', 'score', rows.some((row) => row[2]) ? 'time' : '', ''], ...rows]));
  if (winners.length === 0) print('nobody won');
}

/** Rounded down, as the web app shows it to the other players. */
function formatSeconds(ms: number): string {
  return `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;
}

function outcomeOf(seat: number, winners: readonly number[], { status }: Game): Outcome {
  if (winners.includes(seat)) return 'won';
  return status === 'draw' ? 'draw' : 'lost';
}

/** A bot waits for a round in which it has a seat. A spectator takes the first that ends. */
async function playToEnd({ session, online, bot }: RoundContext): Promise<Played> {
  let stop: (() => void) | undefined;
  let activity: 'playing' | 'watching' | undefined;
  let lastStatus: string | undefined;
  const onError = (error: unknown): void => {
    const culprit = error instanceof ProtocolError ? 'the server' : 'the bot';
    stop?.();
    session.fail(new RoundFailure(`${culprit} failed: ${messageOf(error)}`));
  };
  try {
    return await session.until((event) => {
      if (event.type === 'round-end') {
        const seat = session.seatIn(event);
        return (!bot || seat !== undefined) && { end: event, seat };
      }
      if (event.type === 'round-start' && bot && event.round.ownSeats.length > 0) {
        stop?.();
        stop = online.play(event.round, bot.createPlayer, onError);
        activity = 'playing';
      } else if (event.type === 'round-start') {
        // Messages that nobody listens to would pile up.
        event.round.subscribe(() => {});
        if (!bot) activity = 'watching';
      }
      const status = activity ?? describeWait(session.room);
      if (status && status !== lastStatus) warn(status);
      lastStatus = status;
      return false;
    });
  } finally {
    stop?.();
  }
}

function describeWait(room: RoomState): string | undefined {
  if (room.phase === 'playing') return undefined;
  if (!room.startWhenFull) return 'waiting for the round to start';
  const free = freeSeats(room);
  return free > 0 ? `waiting for ${count(free, 'more player')}` : undefined;
}
