// Says in words what has happened in a tick, for a screen reader, and how a round has ended.

import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import { type Battle, championOf } from '@games/bomberman-core/match';
import { winnersOf } from '../../play/match.ts';
import type { GameSetup } from '../../play/source.ts';
import { words } from '../../words/index.ts';

type Names = GameSetup['names'];

/** A person's own name, or else that of the seat's character. */
export function nameOf(seat: number, names: Names): string {
  return names?.[seat] ?? words.value.players[seat] ?? '';
}

export function describeRound(battle: Battle, view: BombermanView, names?: Names): string {
  const t = words.value;
  const [winner] = winnersOf(view);
  if (winner === undefined) return t.end.draw;
  const prize = championOf(battle, view) === undefined ? 'round' : 'battle';
  const team = view.players[winner]?.team;
  return team === undefined
    ? t.end.playerWon[prize](nameOf(winner, names))
    : t.end.teamWon[prize](t.teamNames[team] ?? '');
}

/** Hits and the boss are told whomever they concern. Items and diseases are told of `people` only. */
export function describeEvents(
  events: readonly BombermanEvent[],
  people: readonly number[],
  names?: Names,
): string {
  return events.flatMap((event) => describeEvent(event, people, names) || []).join(' ');
}

function describeEvent(
  event: BombermanEvent,
  people: readonly number[],
  names: Names,
): string | false {
  const { game: t, bosses, powerUps, diseases } = words.value;
  const name = 'seat' in event ? nameOf(event.seat, names) : '';
  const isPerson = 'seat' in event && people.includes(event.seat);
  switch (event.type) {
    case 'player-hit':
      return t.hit(name, event.lives);
    case 'mount-lost':
      return t.mountLost(name);
    case 'power-up-taken':
      return isPerson && t.took(name, powerUps[event.kind].name);
    case 'infected':
      return isPerson && t.infected(name, diseases[event.disease].name);
    case 'cured':
      return isPerson && t.cured(name);
    case 'boss-warned':
      return t.bossWarned(bosses[event.kind].name);
    case 'boss-hit':
      return t.bossHit(bosses[event.kind].name, event.health);
    case 'boss-killed':
      return t.bossKilled(bosses[event.kind].name);
    default:
      return false;
  }
}
