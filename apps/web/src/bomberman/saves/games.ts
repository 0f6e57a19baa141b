import { GameError, loadBomberman } from '@games/bomberman-core';
import * as v from 'valibot';
import { integer, timestamp } from '../../shell/schemas.ts';
import { defineStore, type Store } from '../../shell/store.ts';
import { championOf, type Match, type Play } from '../play/match.ts';
import { recordCampaign } from './records.ts';
import { firstToSchema, seatsSchema } from './schemas.ts';

export const MATCH_KINDS = ['campaign', 'battle', 'trial'] as const;

interface SavedGame {
  match: Match;
  /** The engine checks it. */
  replay: unknown;
  /** Whether there is more to play, so that the start screen need not load it to know. */
  unfinished: boolean;
}

const common = { seats: seatsSchema, practice: v.boolean() };
const matchSchemas = {
  campaign: v.object({ kind: v.literal('campaign'), ...common, startedAt: timestamp }),
  battle: v.object({
    kind: v.literal('battle'),
    ...common,
    firstTo: firstToSchema,
    round: integer(),
    wins: v.array(integer()),
    seed: v.string(),
  }),
  trial: v.object({ kind: v.literal('trial'), ...common }),
};

function defineSlot(kind: Match['kind']): Store<SavedGame | null> {
  return defineStore<SavedGame | null>({
    key: `bomberman.${kind}`,
    version: 1,
    schema: v.nullable(
      v.object({ match: matchSchemas[kind], replay: v.unknown(), unfinished: v.boolean() }),
    ),
    initial: null,
  });
}

/** One slot for each kind, so that a quick battle does not cost a campaign. */
export const savedGames: Record<Match['kind'], Store<SavedGame | null>> = {
  campaign: defineSlot('campaign'),
  battle: defineSlot('battle'),
  trial: defineSlot('trial'),
};

/** What its slot held when this tab last loaded or saved a game. */
const lastSeen = new WeakMap<Play['game'], SavedGame>();

/** Whether another tab or an import has since put a game in this one's slot. */
export function isSuperseded({ match, game }: Play): boolean {
  const saved = savedGames[match.kind].get();
  return saved !== null && lastSeen.has(game) && lastSeen.get(game) !== saved;
}

export function saveGame(play: Play): void {
  const { match, game } = play;
  savedGames[match.kind].update((stored) => {
    if (isSuperseded(play)) return stored;
    const saved = { match, replay: replayOf(play), unfinished: isUnfinished(play) };
    lastSeen.set(game, saved);
    return saved;
  });
  if (match.kind === 'campaign') recordCampaign({ match, game });
}

/** The game in a slot. One that cannot be played is set aside, and the player is told. */
export function loadGame(kind: Match['kind']): Play | undefined {
  const saved = savedGames[kind].get();
  if (!saved) return undefined;
  try {
    const play = { match: { ...saved.match }, game: loadBomberman(saved.replay) };
    lastSeen.set(play.game, saved);
    if (belongTogether(play)) return play;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
  savedGames[kind].setAside();
  return undefined;
}

export function replayOf({ match, game }: Play): ReturnType<Play['game']['toReplay']> {
  return game.toReplay({ seats: match.seats, helped: match.practice });
}

function isUnfinished({ match, game }: Play): boolean {
  if (game.status === 'playing') return true;
  if (match.kind === 'battle') return championOf(match, game.view()) === undefined;
  return match.kind === 'campaign' && game.status === 'won';
}

function belongTogether({ match, game }: Play): boolean {
  const { mode, pace, players, carry } = game.config;
  if (pace !== 'realtime' || players !== match.seats.length) return false;
  if (match.kind !== 'battle') return mode === 'classic';
  const seatsAgree = match.seats.every(
    (who, seat) => (who === 'empty') === (carry?.[seat]?.lives === 0),
  );
  return mode === 'battle' && match.wins.length === players && seatsAgree;
}
