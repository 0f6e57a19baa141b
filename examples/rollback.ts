// Two players over a link that delays every input. Neither waits: each guesses that the other goes
// on as before, and when the real input comes, goes back to the last sure state and plays forward.
//
// Run it with `npx tsx rollback.ts`.

import {
  type BombermanSim,
  createBomberman,
  createRng,
  definition,
  toAction,
} from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';

const DELAY_TICKS = 6;
const TICKS = 1800;
const game = createBomberman({ mode: 'battle', players: 2, rules: { lives: 9 }, seed: 'rollback' });

class Peer {
  /** What the player sees: the sure state, carried on with guesses. */
  readonly shown: BombermanSim = game.toSim();
  wrongGuesses = 0;
  readonly #seat: number;
  /** The game up to the last tick for which both inputs are known. */
  readonly #sure: BombermanSim = game.toSim();
  /** Own actions since then. */
  readonly #unconfirmed: number[] = [];
  #guess = 0;

  constructor(seat: number) {
    this.#seat = seat;
  }

  play(action: number): void {
    this.#unconfirmed.push(action);
    this.shown.advance(this.#bySeat(action, this.#guess));
  }

  receive(theirs: number): void {
    this.#sure.advance(this.#bySeat(this.#unconfirmed.shift() ?? 0, theirs));
    if (theirs === this.#guess) return;
    this.wrongGuesses++;
    this.#guess = theirs;
    this.shown.copyFrom(this.#sure);
    for (const own of this.#unconfirmed) this.shown.advance(this.#bySeat(own, theirs));
  }

  #bySeat(own: number, theirs: number): number[] {
    return this.#seat === 0 ? [own, theirs] : [theirs, own];
  }
}

const config = definition.publicConfig(game.config);
const ends = [0, 1].map((seat) => ({
  peer: new Peer(seat),
  decide: hunter({ seat, config, rng: createRng('players', String(seat)) }),
  sent: [] as number[],
}));

// A third copy gets every input at once, to show what both peers must come to.
const referee = game.toSim();
for (let tick = 0; tick < TICKS + DELAY_TICKS; tick++) {
  if (tick < TICKS) {
    const actions = ends.map(({ peer, decide, sent }) => {
      const action = toAction(decide(peer.shown.view()));
      peer.play(action);
      sent.push(action);
      return action;
    });
    referee.advance(actions);
  }
  ends.forEach(({ peer }, seat) => {
    const arrived = ends[1 - seat]?.sent[tick - DELAY_TICKS];
    if (arrived !== undefined) peer.receive(arrived);
  });
}

for (const { peer } of ends) {
  const verdict = peer.shown.digest() === referee.digest() ? 'in step' : 'OUT OF STEP';
  console.log(`${verdict} after ${peer.wrongGuesses} rollbacks`);
}
