// What the benchmarks of the Bomberman bots share.

import {
  type BombermanBot,
  type BombermanOptions,
  type BombermanView,
  createBomberman,
  createRng,
  definition,
  toAction,
} from '@games/bomberman-core';
import { report } from '../measure.ts';

/** `GAMES=300 pnpm bench bomberman-bots` gives the rates in the manual. */
export const GAMES = Number(process.env.GAMES ?? 100);
export const FIVE_MINUTES = 5 * 60 * 60;

/**
 * Plays games on the fast tier, a bot's seat going round, and hands over each last view. It stops
 * early if `onEnd` returns `true`.
 */
export function play(
  options: BombermanOptions,
  [bot, other]: readonly [BombermanBot, BombermanBot],
  games: number,
  maxTicks: number,
  onEnd: (view: BombermanView, seat: number) => unknown,
): void {
  const game = createBomberman(options);
  const config = definition.publicConfig(game.config);
  const sim = game.toSim();
  const view = sim.view();
  const fogged = config.rules.sight ? sim.view() : undefined;
  const actions = new Array<number>(config.players).fill(0);
  for (let index = 0; index < games; index++) {
    const seed = `measured ${index}`;
    const botSeat = index % config.players;
    const players = actions.map((_, seat) =>
      (seat === botSeat ? bot : other)({ seat, config, rng: createRng(seed, `bot ${seat}`) }),
    );
    sim.reset(seed);
    for (sim.view(view); view.status === 'playing' && view.tick < maxTicks; sim.view(view)) {
      for (let seat = 0; seat < players.length; seat++)
        actions[seat] = toAction(players[seat]?.(fogged ? sim.viewFor(seat, fogged) : view));
      sim.advance(actions);
    }
    if (onEnd(view, botSeat) === true) return;
  }
}

export function reportRate(what: string, count: number, total: number): void {
  const rate = count / total;
  const margin = 196 * Math.sqrt((rate * (1 - rate)) / total);
  report(what, `${(100 * rate).toFixed(1)} ± ${margin.toFixed(1)}`, `% of ${total}`);
}
