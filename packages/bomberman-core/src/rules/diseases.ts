// The diseases that a skull brings: how they are caught, passed on and cured, and what they do to a
// player's inputs. Being slow is part of walking, in party-movement.ts.

import { nextBelow } from '@games/kernel';
import { DISEASE_STEPS } from '../setup/constants.ts';
import { DISEASES } from '../setup/tables.ts';
import { Heading, opposite } from '../state/headings.ts';
import { Mover, Party, Player, playerAt } from '../state/layout.ts';
import { diseaseOf, sickSeats } from '../state/party.ts';
import { firstSeat, withoutFirstSeat, withoutSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import { headingIn, withHeading } from './actions.ts';
import { type Events, eventAt } from './events.ts';

/** The headings that the players take, given those that they pressed. */
export function reverseHeadings({ party }: State, pressed: number): number {
  let headings = pressed;
  for (let rest = party[Party.Reversed]; rest !== 0; rest = withoutFirstSeat(rest)) {
    const heading = headingIn(pressed, firstSeat(rest));
    if (heading !== Heading.None)
      headings = withHeading(headings, firstSeat(rest), opposite(heading));
  }
  return headings;
}

/** The seats that try to drop a bomb, given those that pressed the button. */
export function bombersAfterDiseases({ party }: State, pressed: number): number {
  return (pressed | party[Party.Bombing]) & ~party[Party.NoBombs];
}

export function catchRandomDisease(state: State, seat: number, events: Events): void {
  const disease = nextBelow(state.party, Party.DiseaseStream, DISEASES.length);
  infect(state, seat, disease, state.tick + DISEASE_STEPS * state.setup.rules.moveTicks, events);
}

/** `disease` is an index into `DISEASES`. It replaces any other, and lasts until tick `end`. */
export function infect(
  state: State,
  seat: number,
  disease: number,
  end: number,
  events: Events,
): void {
  const { party } = state;
  cure(state, seat);
  party[Party.Slow + disease] = withSeat(party[Party.Slow + disease], seat);
  party[Party.DiseaseEnds + seat] = end;
  events?.push({
    type: 'infected',
    ...eventAt(state, cellOfSeat(state, seat)),
    seat,
    disease: DISEASES[disease],
  });
}

function cure({ party }: State, seat: number): void {
  for (let set = Party.Slow; set <= Party.NoBombs; set++)
    party[set] = withoutSeat(party[set], seat);
  party[Party.DiseaseEnds + seat] = 0;
}

/** Of several diseases that touch a healthy player, it catches the one with the longest to go. */
export function spreadDiseases(state: State, events: Events): void {
  const carriers = sickSeats(state) & state.aliveSeats;
  if (carriers === 0) return;
  for (
    let healthy = state.aliveSeats & ~carriers;
    healthy !== 0;
    healthy = withoutFirstSeat(healthy)
  ) {
    const seat = firstSeat(healthy);
    let latest = state.tick;
    let caught = -1;
    for (let rest = carriers; rest !== 0; rest = withoutFirstSeat(rest)) {
      const end = state.party[Party.DiseaseEnds + firstSeat(rest)];
      state.work++;
      if (end < latest || !areTouching(state, seat, firstSeat(rest))) continue;
      caught = Math.max(diseaseOf(state, firstSeat(rest)), end > latest ? -1 : caught);
      latest = end;
    }
    if (latest > state.tick) infect(state, seat, caught, latest, events);
  }
}

/** Players touch by sharing or swapping tiles. Solid ones can do neither, and touch side by side. */
function areTouching({ data, setup }: State, seat: number, other: number): boolean {
  const here = data[playerAt(seat) + Mover.Cell];
  const there = data[playerAt(other) + Mover.Cell];
  const gap = Math.abs(here - there);
  if (setup.rules.solidPlayers) return gap === 1 || gap === setup.cellSteps[Heading.Down];
  return (
    gap === 0 ||
    (here === data[playerAt(other) + Mover.LastCell] &&
      there === data[playerAt(seat) + Mover.LastCell])
  );
}

/** Ends the diseases whose time is up, and those of players who are out. */
export function endDiseases(state: State, events: Events): void {
  for (let rest = sickSeats(state); rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const isIn = state.data[playerAt(seat) + Player.Lives] > 0;
    if (isIn && state.tick < state.party[Party.DiseaseEnds + seat]) continue;
    cure(state, seat);
    if (isIn) events?.push({ type: 'cured', ...eventAt(state, cellOfSeat(state, seat)), seat });
  }
}
