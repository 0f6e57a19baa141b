// What a client may know in fog. All of it comes from the engine's own view for each seat.

import type {
  BombermanEvent,
  BombermanGame,
  BombermanView,
  PlayerView,
  Point,
} from '@games/bomberman-core';

export const UNSEEN = '?';

export function isSeenIn({ rows }: BombermanView, { x, y }: Point): boolean {
  return rows[y]?.[x] !== UNSEEN;
}

/** Two people at one screen share their sight. With no seats, nothing is seen but the clock. */
export function viewForSeats(game: BombermanGame, seats: readonly number[]): BombermanView {
  if (seats.length === 0) return seeNothing(game.view());
  return seats.map((seat) => game.viewFor(seat)).reduce(join);
}

function join(one: BombermanView, other: BombermanView): BombermanView {
  const joinRows = (rows: string[], others: string[] = []): string[] =>
    rows.map((row, y) => row.replace(/\?/g, (_, x) => others[y]?.[x] ?? UNSEEN));
  const joinLists = <Thing extends Point>(things: Thing[] = [], others: Thing[] = []): Thing[] => [
    ...things,
    ...others.filter((thing) => !isSeenIn(one, thing)),
  ];
  const renumber = <Thing>(things: Thing[]): Thing[] =>
    things.map((thing, id) => ({ ...thing, id }));
  return {
    ...one,
    rows: joinRows(one.rows, other.rows),
    floor: joinRows(one.floor ?? [], other.floor),
    players: one.players.map((player, seat) => (player.hidden && other.players[seat]) || player),
    enemies: renumber(joinLists(one.enemies, other.enemies)),
    bombs: renumber(joinLists(one.bombs, other.bombs)),
    flames: joinLists(one.flames, other.flames),
    powerUps: joinLists(one.powerUps, other.powerUps),
    closing: joinLists(one.closing, other.closing).sort((a, b) => a.tick - b.tick),
    ...(one.warnings && {
      warnings: joinLists(one.warnings, other.warnings),
      boss: one.boss ?? other.boss,
    }),
  };
}

const HIDDEN_PLAYER: PlayerView = {
  ...{ x: -1, y: -1, facing: 'down', dx: 0, dy: 0, strideTicks: 0, strideTicksLeft: 0 },
  ...{ moveTicks: 0, lives: 0, score: 0, bombs: 0, bombsLeft: 0, range: 0, kick: false },
  invulnerableTicks: 0,
  hidden: true,
};

function seeNothing(view: BombermanView): BombermanView {
  const { status, winner, winners, tick, level, width, height, solidPlayers } = view;
  const rows = view.rows.map(() => UNSEEN.repeat(width));
  return {
    ...{ status, winner, winners, tick, level, width, height, solidPlayers, rows, floor: rows },
    players: view.players.map(({ team }) => ({ ...HIDDEN_PLAYER, team })),
    ...{ enemies: [], bombs: [], flames: [], powerUps: [], closing: [] },
  };
}

/** An enemy's real id would tell how many others there are. */
export function withoutEnemyId(event: BombermanEvent): BombermanEvent {
  return event.type === 'enemy-killed' ? { ...event, id: -1 } : event;
}
