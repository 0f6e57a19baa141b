// Look-ups in the part of the state that only a party game has. The rules, the view and the digest
// share them.

import { BOSSES, DISEASES } from '../setup/tables.ts';
import { Bomb, Party, Trait } from './layout.ts';
import { hasSeat } from './seats.ts';
import { invulnerableTicksOf, type State } from './state.ts';

export function sickSeats({ party }: State): number {
  return party[Party.Slow] | party[Party.Reversed] | party[Party.Bombing] | party[Party.NoBombs];
}

/** An index into `DISEASES`, or −1. */
export function diseaseOf({ party }: State, seat: number): number {
  let disease = DISEASES.length - 1;
  while (disease >= 0 && !hasSeat(party[Party.Slow + disease], seat)) disease--;
  return disease;
}

/** Ticks until the tick in one of the party words, or 0 if it has passed. */
export function partyTicksUntil({ party, tick }: State, word: Party): number {
  return Math.max(party[word] - tick, 0);
}

export function shieldTicksOf(state: State, seat: number): number {
  return Math.min(
    partyTicksUntil(state, Party.ShieldEnds + seat),
    invulnerableTicksOf(state, seat),
  );
}

export function hasTrait({ data }: State, bomb: number, trait: Trait): boolean {
  return (data[bomb + Bomb.Traits] & trait) !== 0;
}

/** A remote bomb waits for as long as its owner is in. */
export function isWaiting(state: State, bomb: number): boolean {
  return (
    hasTrait(state, bomb, Trait.Remote) && hasSeat(state.aliveSeats, state.data[bomb + Bomb.Owner])
  );
}

export function bossPhase({ party, setup }: State): 1 | 2 {
  return setup.boss && 2 * party[Party.BossHealth] <= BOSSES[setup.boss].health ? 2 : 1;
}
