// The rules of Race and Co-op: the boards, the seats, the clock and the end. A race has a board for
// each seat, and co-op has one for all. Times here count from the end of the countdown.

import { createRng, GameError, type MinesweeperOptions, type Point } from '@games/minesweeper-core';
import { generateNoGuess } from '@games/minesweeper-core/solver';
import type { RoundOutcome } from '../round.ts';
import { Board } from './board.ts';
import { type BotLevel, type PacedBot, seatedBot, standIn } from './bots.ts';
import type { Move, Standing } from './messages.ts';
import {
  MINESWEEPER_LIMITS,
  type MinesweeperSettings,
  parseSettings,
  penaltyMs,
} from './settings.ts';

const MINUTE_MS = 60_000;
const TIME_LIMIT = { perCellMs: 2000, minMs: 10 * MINUTE_MS, maxMs: 60 * MINUTE_MS };
/** A racer, or a whole co-op team, that makes no move for this long has timed out. */
const IDLE_MS = { race: 2 * MINUTE_MS, coop: 5 * MINUTE_MS };
/** Once someone finishes a race, the others get half of the best time more, and at least this. */
const MIN_GRACE_MS = 30_000;
/** A seat resigns past this, so that its replay stays small. The largest board has 2,500 cells. */
const MAX_MOVES = 10_000;
/** Limits the no-guess generator to a few milliseconds: its attempts times the board's cells. */
const GENERATOR_BUDGET_CELLS = 25_000;

export interface MinesweeperRoundOptions {
  /** Those left out have their defaults. */
  readonly settings: Partial<MinesweeperSettings> & {
    readonly preset?: MinesweeperOptions['preset'];
  };
  /** Who plays each seat: a person, or a bot of some pace. */
  readonly seats: readonly ('person' | BotLevel)[];
  /** By seat, for the replays. */
  readonly names?: readonly (string | undefined)[];
  /** Draw it afresh for each round. It stays secret until the replays are made. */
  readonly seed: string;
  /** When the countdown begins. */
  readonly startMs: number;
}

export interface Player {
  readonly seat: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly board: Board;
  standing: Standing;
  cursor: Point | null;
  moves: number;
  /** The person's own moves that opened a cell. A stand-in takes its pace from them. */
  openingMoves: number;
  lastMoveMs: number;
  /**
   * The bot that has the seat, or stands in while its player is disconnected, and when it next
   * moves.
   */
  auto: { readonly bot: PacedBot; dueMs: number } | undefined;
}

export class Round {
  readonly start: Point;
  /** The board of a co-op round. In a race, nobody plays it, and it stays covered. */
  readonly board: Board;
  readonly players: readonly Player[];
  phase: 'countdown' | 'playing' | 'over' = 'countdown';
  /** When the round ends at the latest. */
  deadlineMs: number;
  /** Counts up with every change that a client may see. */
  revision = 0;
  readonly settings: MinesweeperSettings;
  #nowMs = 0;

  constructor({ settings: given, seats, names, seed, startMs }: MinesweeperRoundOptions) {
    const settings = parseSettings(given);
    const { min, max } = MINESWEEPER_LIMITS.seats;
    if (seats.length < min || seats.length > max) {
      const message = `a round needs ${min} to ${max} players, got ${seats.length}`;
      throw new GameError('bad-options', message);
    }
    const { width, height, mines, mode, onMine } = settings;
    const attempts = Math.floor(GENERATOR_BUDGET_CELLS / Math.max(width * height, 100));
    const { layout, start } = generateNoGuess({ width, height, mines, seed, attempts });
    const raceLives = onMine === 'out' ? 1 : mines + 1;
    const options = { layout, seed, lives: mode === 'coop' ? settings.lives : raceLives };
    const { perCellMs, minMs, maxMs } = TIME_LIMIT;
    this.settings = settings;
    this.start = start;
    this.board = new Board(options);
    this.deadlineMs = Math.min(Math.max(perCellMs * width * height, minMs), maxMs);
    this.players = seats.map((kind, seat) => {
      // A bot's timing gives its random numbers away, so they do not come from the seed.
      const rng = createRng(String(startMs), `bot ${seat}`);
      const bot = kind === 'person' ? standIn(0) : seatedBot(kind, rng, start);
      return {
        seat,
        name: names?.[seat] ?? '',
        isBot: kind !== 'person',
        board: mode === 'coop' ? this.board : new Board(options),
        standing: { status: 'playing', opened: 0, minesHit: 0 },
        cursor: null,
        moves: 0,
        openingMoves: 0,
        lastMoveMs: 0,
        auto: { bot, dueMs: bot.pauseMs() },
      };
    });
  }

  /** Whether the people have all stopped, and only wait for bots. */
  get hasOnlyBotsLeft(): boolean {
    const people = this.players.filter(({ isBot }) => !isBot);
    return people.length > 0 && !people.some(isPlaying);
  }

  /** Runs the bots' moves and the deadlines that are due, in the order of their times. */
  advanceTo(timeMs: number): void {
    if (timeMs < 0) return;
    if (this.phase === 'countdown') this.#begin();
    while (this.phase === 'playing') {
      const playing = this.players.filter(isPlaying);
      const dueMs = Math.min(...playing.map((player) => this.#dueMs(player)));
      this.#nowMs = Math.max(this.#nowMs, Math.min(dueMs, Math.floor(timeMs)));
      if (dueMs > this.#nowMs) return;
      for (const player of playing) this.#runDue(player);
    }
  }

  /** A person's move. One that comes before the start or after their end is ignored. */
  play(player: Player, move: Move): void {
    if (this.phase !== 'playing' || !isPlaying(player)) return;
    player.lastMoveMs = this.#nowMs;
    if (this.#move(player, move) > 0) player.openingMoves++;
  }

  point(player: Player, cursor: Point | null): void {
    // In a race, a cursor would show the others which cells are safe.
    if (this.settings.mode !== 'coop' || !isPlaying(player)) return;
    player.cursor = cursor;
    this.revision++;
  }

  setAway(player: Player, isAway: boolean): void {
    if (player.isBot) return;
    const bot = standIn(this.#nowMs / (player.openingMoves + 1));
    player.auto = isAway ? { bot, dueMs: this.#nowMs + bot.pauseMs() } : undefined;
    if (isAway) this.point(player, null);
  }

  resign(player: Player): void {
    this.#stop(player, 'resigned');
  }

  /** When a person times out, unless a move is made on their board before then. */
  idleAtMs(player: Player): number {
    const team = this.players.filter(({ board }) => board === player.board);
    return Math.max(...team.map(({ lastMoveMs }) => lastMoveMs)) + IDLE_MS[this.settings.mode];
  }

  toOutcome(): RoundOutcome {
    const isRace = this.settings.mode === 'race';
    const finishers = this.players.filter(({ standing }) => standing.status === 'finished');
    const bestMs = Math.min(...finishers.map(({ standing }) => standing.elapsedMs ?? 0));
    const winners = finishers.filter(({ standing }) => standing.elapsedMs === bestMs);
    const meta = { board: 'no-guess', start: this.start, online: this.settings.mode };
    const { board } = this;
    const names = this.players.map(({ name }) => name).filter(Boolean);
    return {
      winners: winners.map(({ seat }) => seat),
      seats: this.players.map(({ standing: { status, opened, elapsedMs } }) => ({
        score: opened,
        ...(isRace && status === 'finished' && { elapsedMs }),
        ...(status === 'resigned' && { resigned: true }),
      })),
      replays: isRace
        ? this.players.map(({ board: { game }, seat, name, standing }) =>
            game.toReplay({
              ...meta,
              seat,
              player: name,
              penaltyMs: this.#penaltyMs(standing),
            }),
          )
        : [board.game.toReplay({ ...meta, player: names.join(', '), movers: board.movers })],
    };
  }

  #begin(): void {
    this.phase = 'playing';
    this.revision++;
    for (const board of new Set(this.players.map(({ board }) => board))) {
      board.play({ type: 'reveal', ...this.start }, 0);
    }
    for (const player of this.players) {
      const opened = this.settings.mode === 'race' ? player.board.view.revealed : 0;
      player.standing = { ...player.standing, opened };
    }
    this.#stopPlayersOnEndedBoards();
  }

  #timeoutMs(player: Player): number {
    return player.isBot ? this.deadlineMs : Math.min(this.idleAtMs(player), this.deadlineMs);
  }

  #dueMs(player: Player): number {
    return Math.min(player.auto?.dueMs ?? Infinity, this.#timeoutMs(player));
  }

  #runDue(player: Player): void {
    const { auto } = player;
    if (this.#timeoutMs(player) <= this.#nowMs) this.#stop(player, 'timed-out');
    if (!isPlaying(player) || !auto || auto.dueMs > this.#nowMs) return;
    auto.dueMs = this.#nowMs + auto.bot.pauseMs();
    const move = auto.bot.choose(player.board.game);
    if (move) this.#move(player, move);
    if (player.isBot) player.lastMoveMs = this.#nowMs;
  }

  /** Returns how many cells it opened. */
  #move(player: Player, move: Move): number {
    const { opened, minesHit } = player.board.play(move, this.#nowMs, player.seat);
    const { standing } = player;
    player.standing = {
      ...standing,
      opened: standing.opened + opened,
      // How many mines a last chord hit would tell a racer something about the board.
      minesHit:
        standing.minesHit + (player.board.game.config.lives ? minesHit : Math.sign(minesHit)),
    };
    this.point(player, { x: move.x, y: move.y });
    this.revision++;
    this.#stopPlayersOnEndedBoards();
    if (++player.moves >= MAX_MOVES) this.#stop(player, 'resigned');
    return opened;
  }

  #stopPlayersOnEndedBoards(): void {
    for (const player of this.players) {
      const { status } = player.board.game;
      if (status !== 'playing') this.#stop(player, status === 'won' ? 'finished' : 'out');
    }
  }

  #stop(player: Player, status: Standing['status']): void {
    if (!isPlaying(player)) return;
    const elapsedMs = this.#nowMs + this.#penaltyMs(player.standing);
    player.standing = { ...player.standing, status, elapsedMs };
    player.cursor = null;
    this.revision++;
    if (status === 'finished') {
      const graceMs = Math.max(MIN_GRACE_MS, Math.round(elapsedMs / 2));
      this.deadlineMs = Math.min(this.deadlineMs, elapsedMs + graceMs);
    }
    if (!this.players.some(isPlaying)) this.phase = 'over';
  }

  #penaltyMs({ minesHit }: Standing): number {
    return penaltyMs(this.settings, minesHit);
  }
}

function isPlaying({ standing }: Player): boolean {
  return standing.status === 'playing';
}
