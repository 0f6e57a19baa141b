// The list of saved matches. An entry holds a match and the replay of its current level or round.
// Writing a replay takes longer as a game goes on, so an autosave reuses the last replay and only
// appends the inputs played since.

import {
  type BombermanGame,
  GameError,
  loadBomberman,
  toAction,
  toInput,
} from '@games/bomberman-core';
import { ADVENTURE } from '@games/bomberman-core/match';
import { batch, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Entry, SaveList, SaveSlot } from '../../shell/storage/save-list.ts';
import { integer, timestamp } from '../../shell/storage/schemas.ts';
import { isCampaign, isUnfinished, type Match, type MatchState, teamScore } from '../play/match.ts';
import type { Inputs } from '../play/session.ts';
import { recordCampaign } from './records.ts';
import { firstToSchema, seatsSchema } from './settings.ts';

export interface SavedGame {
  match: Match;
  /** The engine checks it. */
  replay: unknown;
  /** The ticks after the replay's end, as runs such as `14*30 `: a count, and an action a seat. */
  autosave?: { inputs: string; digest: string };
  /** These two let a menu describe the game without playing it through. Release 1.0 has no score. */
  unfinished: boolean;
  score?: number;
}

const common = { seats: seatsSchema, practice: v.boolean() };
const schema = v.object({
  match: v.variant('kind', [
    v.object({ kind: v.picklist(['campaign', 'adventure']), ...common, startedAt: timestamp }),
    v.object({ kind: v.literal('trial'), ...common }),
    v.object({
      kind: v.literal('battle'),
      ...common,
      firstTo: firstToSchema,
      round: integer(),
      wins: v.array(integer()),
      seed: v.string(),
    }),
  ]),
  replay: v.unknown(),
  autosave: v.optional(v.object({ inputs: v.string(), digest: v.string() })),
  unfinished: v.boolean(),
  score: v.optional(integer()),
});

/** Release 1.0 kept one game of each kind, or `null`, under a key named after the kind. */
const fromRelease1 = (data: unknown) => (data === null ? [] : [{ data: v.parse(schema, data) }]);

export const savedGames = new SaveList<SavedGame>({
  key: 'bomberman.games',
  schema,
  legacyKeys: {
    'bomberman.campaign': fromRelease1,
    'bomberman.battle': fromRelease1,
    'bomberman.trial': fromRelease1,
  },
});

/** What the address of a kind of match opens: this tab's own, or else the latest to go on with. */
export function findGame(kind: Match['kind']): Entry<SavedGame> | undefined {
  const { entries, entriesOfThisTab } = savedGames;
  const unfinished = entries.filter(({ data }) => data.unfinished);
  return [...entriesOfThisTab, ...unfinished, ...entries].find(
    ({ data }) => data.match.kind === kind,
  );
}

/** The match that this tab plays, and its entry in the list. */
export class GameSlot {
  readonly state: Signal<MatchState>;
  /** Whether the game was started here, and not loaded from a save. */
  isNew = false;
  readonly #slot: SaveSlot<SavedGame>;
  /** The game's length when it was loaded or last saved in full. */
  #savedSteps: number;
  /** The actions of each tick since the last save of either kind, each followed by a space. */
  #unsavedTicks = '';

  private constructor(state: MatchState, entry?: Entry<SavedGame>) {
    this.state = signal(state);
    this.#slot = new SaveSlot(savedGames, entry);
    this.#savedSteps = state.game.steps;
  }

  /** Adds a match to the list. */
  static start(state: MatchState): GameSlot {
    const slot = new GameSlot(state);
    slot.replace(state);
    return slot;
  }

  static open(entry: Entry<SavedGame>): GameSlot | undefined {
    const state = loadGame(entry);
    return state && new GameSlot(state, entry);
  }

  get saved(): SavedGame | undefined {
    return this.#slot.entry?.data;
  }

  /** Puts a game in the current one's entry: the next level or round, or a restart. */
  replace(state: MatchState): void {
    this.isNew = true;
    this.#savedSteps = -1;
    batch(() => {
      this.state.value = state;
      this.save();
    });
  }

  /** Starts another match. The current one stays in the list unless it is finished. */
  startAnother(state: MatchState): void {
    if (isUnfinished(this.state.peek())) this.close();
    this.replace(state);
  }

  /** Saves the whole replay, if the game has moved on. */
  save(): void {
    const state = this.state.peek();
    if (state.game.steps === this.#savedSteps) return;
    this.#savedSteps = state.game.steps;
    this.#write({ replay: replayOf(state) });
  }

  /** Call it after every tick, for `autosave`. */
  noteTick(inputs: Inputs): void {
    this.#unsavedTicks += `${inputs.map((input) => toAction(input).toString(36)).join('')} `;
  }

  autosave(): void {
    const { saved } = this;
    if (!saved || !this.#unsavedTicks) return;
    const runs = this.#unsavedTicks.replace(
      /(\w+ )\1*/g,
      (run, tick: string) => `${run.length / tick.length}*${tick}`,
    );
    const inputs = (saved.autosave?.inputs ?? '') + runs;
    const digest = this.state.peek().game.digest();
    this.#write({ replay: saved.replay, autosave: { inputs, digest } });
  }

  /** Takes up what another tab has played in this entry, unless this tab has played on too. */
  followOtherTab(): void {
    const { newer } = this.#slot;
    const state = newer && this.state.peek().game.steps === this.#savedSteps && loadGame(newer);
    if (!state) return;
    this.isNew = false;
    this.#savedSteps = state.game.steps;
    this.#slot.hold(newer);
    this.state.value = state;
  }

  close(): void {
    this.save();
    this.#slot.close();
  }

  #write(moves: Pick<SavedGame, 'replay' | 'autosave'>): void {
    const { match, game } = this.state.peek();
    const unfinished = isUnfinished({ match, game });
    this.#unsavedTicks = '';
    this.#slot.save({ match: { ...match }, ...moves, unfinished, score: teamScore(game.view()) });
    if (isCampaign(match)) recordCampaign({ match, game });
  }
}

export function replayOf({ match, game }: MatchState): ReturnType<BombermanGame['toReplay']> {
  return game.toReplay({ seats: match.seats, helped: match.practice });
}

/** A game that cannot be played is set aside, and the player is told. */
function loadGame(entry: Entry<SavedGame>): MatchState | undefined {
  const { match, replay, autosave } = entry.data;
  try {
    const game = loadBomberman(replay, { maxWork: Infinity });
    for (const [, count, actions = ''] of autosave?.inputs.matchAll(/(\d{1,4})\*(\w+)/g) ?? []) {
      const inputs = [...actions].map((action) => toInput(Number.parseInt(action, 36)));
      for (let left = Number(count); left > 0; left--) game.step(inputs);
    }
    const isIntact = !autosave || autosave.digest === game.digest();
    if (isIntact && gameFitsMatch({ match, game })) return { match: { ...match }, game };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
  savedGames.setAside(entry);
  return undefined;
}

function gameFitsMatch({ match, game }: MatchState): boolean {
  const { mode, pace, players, level, carry } = game.config;
  if (pace !== 'realtime' || players !== match.seats.length) return false;
  if (match.kind === 'adventure' && (players > 2 || level > ADVENTURE.length)) return false;
  if (match.kind !== 'battle') return mode === 'classic';
  const seatsAgree = match.seats.every(
    (who, seat) => (who === 'empty') === (carry?.[seat]?.lives === 0),
  );
  return mode === 'battle' && match.wins.length === players && seatsAgree;
}
