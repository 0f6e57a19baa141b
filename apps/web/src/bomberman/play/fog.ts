// Several people share one screen, so in fog it shows the union of what their seats can see.

import type { BombermanView, Point } from '@games/bomberman-core';
import { type MatchState, peopleIn } from './match.ts';

const UNSEEN = '?';

/**
 * Joins the views of the people who are still in. It is the whole view if there is no fog, if they
 * are all out, or if the game is over. Bombs and enemies keep the ids that the scene follows them by.
 */
export function viewForPeople(
  { match, game }: MatchState,
  whole: BombermanView,
  before?: BombermanView,
): BombermanView {
  if (game.config.rules.sight === undefined || whole.status !== 'playing') return whole;
  const people = peopleIn(match.seats);
  const views = people
    .filter((seat) => whole.players[seat]?.lives)
    .map((seat) => game.viewFor(seat));
  const [first] = views;
  if (!first) return whole;

  const isSeen = (tile: Point): boolean => views.some((view) => shows(view, tile));
  const cover = (rows: string[]): string[] =>
    rows.map((row, y) => row.replace(/./g, (symbol, x) => (isSeen({ x, y }) ? symbol : UNSEEN)));
  const players = whole.players.map((player, seat) => {
    const last = before?.players[seat];
    const wasSeenOut = last?.lives === 0 && !last.hidden;
    const isKnown = wasSeenOut || people.includes(seat) || isSeen(player);
    return isKnown ? player : (first.players[seat] ?? player);
  });
  // The walls close in on a schedule that everyone knows, so `closing` stays whole.
  return {
    ...first,
    rows: cover(whole.rows),
    floor: whole.floor && cover(whole.floor),
    players,
    enemies: whole.enemies.filter(isSeen),
    bombs: whole.bombs.filter(isSeen),
    flames: whole.flames.filter(isSeen),
    powerUps: whole.powerUps.filter(isSeen),
    closing: whole.closing,
    boss: views.find(({ boss }) => boss)?.boss ?? first.boss,
    warnings: whole.warnings?.filter(isSeen),
  };
}

function shows(view: BombermanView, { x, y }: Point): boolean {
  return view.rows[y]?.[x] !== UNSEEN;
}
