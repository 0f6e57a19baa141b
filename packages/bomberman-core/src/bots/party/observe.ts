// The feature planes that a party game has after the usual ones. They come in groups, and a group
// is a table from each plane's name to its value for a thing on a tile.

import type { Point } from '@games/kernel';
import { BOSS_REACH } from '../../setup/constants.ts';
import {
  BOSS_KINDS,
  DISEASES,
  ENEMY_KINDS,
  LASTING_ITEMS,
  POWER_UP_KINDS,
  TILES,
} from '../../setup/tables.ts';
import { DIRECTIONS, Heading, headingOf } from '../../state/headings.ts';
import type {
  BombermanView,
  BombView,
  BossView,
  EnemyView,
  PlayerView,
  PowerUpView,
} from '../../types.ts';

type Planes<Thing> = readonly (readonly [
  name: string,
  read: (thing: Thing) => number | boolean | undefined,
])[];
type Numbers = { [index: number]: number; readonly BYTES_PER_ELEMENT: number };

const USUAL_POWER_UPS = 4;
const LARGEST_BYTE = 255;

/** By the tile's symbol in `view.floor`. */
const FLOOR: Planes<string> = [
  ['unseen', (symbol) => symbol === '?'],
  ['conveyor', (symbol) => TILES.conveyor.symbols.indexOf(symbol) + Heading.Up],
  ['ice', (symbol) => symbol === TILES.ice.symbols],
  ['teleporter', (symbol) => TILES.teleporter.symbols.indexOf(symbol) + 1],
];
const POWER_UP: Planes<PowerUpView> = POWER_UP_KINDS.slice(USUAL_POWER_UPS).map((kind) => [
  `power-up-${kind}`,
  (item) => item.kind === kind,
]);
const BOMB: Planes<BombView> = [
  ['bomb-remote', (bomb) => bomb.remote],
  ['bomb-pierce', (bomb) => bomb.pierce],
  ['bomb-carried', (bomb) => bomb.carried],
];
/** Values on one tile add up, so these count the enemies. */
const ENEMY: Planes<EnemyView> = [
  ...ENEMY_KINDS.map(
    (kind) => [`enemies-${kind}`, (enemy: EnemyView) => enemy.kind === kind] as const,
  ),
  ...DIRECTIONS.map(
    (way) => [`enemies-facing-${way}`, (enemy: EnemyView) => enemy.facing === way] as const,
  ),
];
/** Each seat has these to itself, so no player hides another. */
const PLAYER: Planes<PlayerView> = [
  ['lives', (player) => player.lives],
  ['bombs-left', (player) => player.bombsLeft],
  ['range', (player) => player.range],
  ['kick', (player) => player.kick],
  ['invulnerable-ticks', (player) => player.invulnerableTicks],
  ['move-ticks', (player) => player.moveTicks],
  ['facing', (player) => headingOf(player.facing)],
  ['stride-ticks-left', (player) => player.strideTicksLeft],
  ...LASTING_ITEMS.map((item) => [item, (player: PlayerView) => player[item]] as const),
  ['disease', ({ disease }) => (disease ? DISEASES.indexOf(disease) + 1 : 0)],
  ['disease-ticks', (player) => player.diseaseTicks],
  ['skidding', (player) => player.skidding],
];
/** A seat's last two planes, on the tiles of its bombs and its flames. */
const OWNED = ['bombs', 'flame-ticks'];
const TEAM = ['teammates', 'rivals'];
const BOSS: Planes<BossView> = [
  ['boss-kind', (boss) => BOSS_KINDS.indexOf(boss.kind) + 1],
  ['boss-health', (boss) => boss.health],
  ['boss-phase', (boss) => boss.phase],
  ['boss-invulnerable-ticks', (boss) => boss.invulnerableTicks],
  ['boss-attack-ticks', (boss) => boss.attackTicks],
  ['boss-facing', (boss) => headingOf(boss.facing)],
  ['boss-stride-ticks-left', (boss) => boss.strideTicksLeft],
];
const BOSS_ATTACK = ['boss-warning-ticks', 'boss-flame-ticks'];

const FIRST_POWER_UP = FLOOR.length;
const FIRST_BOMB = FIRST_POWER_UP + POWER_UP.length;
const FIRST_ENEMY = FIRST_BOMB + BOMB.length;
const FIRST_SEAT = FIRST_ENEMY + ENEMY.length;
const SEAT_PLANES = PLAYER.length + OWNED.length;

const namesOf = (planes: Planes<never>): string[] => planes.map(([name]) => name);

export function partyPlanes(seats: number, hasTeams: boolean, hasBoss: boolean): string[] {
  const ofSeat = (_: unknown, ahead: number): string[] =>
    [...namesOf(PLAYER), ...OWNED].map(
      (name) => `${ahead === 0 ? 'self' : `next-${ahead}`}-${name}`,
    );
  return [
    ...[FLOOR, POWER_UP, BOMB, ENEMY].flatMap(namesOf),
    ...Array.from({ length: seats }, ofSeat).flat(),
    ...(hasTeams ? TEAM : []),
    ...(hasBoss ? [...namesOf(BOSS), ...BOSS_ATTACK] : []),
  ];
}

export function countPartyPlanes({ players, winners, warnings }: BombermanView): number {
  const optional = (winners ? TEAM.length : 0) + (warnings ? BOSS.length + BOSS_ATTACK.length : 0);
  return FIRST_SEAT + players.length * SEAT_PLANES + optional;
}

/** Writes the planes from `start` on, where `out` must be all zeros. */
export function observeParty(view: BombermanView, seat: number, out: Numbers, start: number): void {
  const { width, height, players, floor = [] } = view;
  const area = width * height;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (floor[y][x] !== '.') addGroup(out, start + y * width + x, area, FLOOR, floor[y][x]);
    }
  }
  addThings(view, out, start + FIRST_POWER_UP * area, POWER_UP, view.powerUps);
  addThings(view, out, start + FIRST_BOMB * area, BOMB, view.bombs);
  addThings(view, out, start + FIRST_ENEMY * area, ENEMY, view.enemies);
  let next = start + FIRST_SEAT * area;
  for (let ahead = 0; ahead < players.length; ahead++, next += SEAT_PLANES * area) {
    observeSeat(view, (seat + ahead) % players.length, out, next);
  }
  if (view.winners) {
    for (let other = 0; other < players.length; other++) {
      const { lives, team } = players[other];
      const plane = team === players[seat].team ? 0 : 1;
      if (lives > 0 && other !== seat)
        add(out, next + plane * area + tileOf(view, players[other]), 1);
    }
    next += TEAM.length * area;
  }
  if (view.warnings) observeBoss(view, out, next);
}

function observeSeat(view: BombermanView, seat: number, out: Numbers, start: number): void {
  const area = view.width * view.height;
  const player = view.players[seat];
  if (player.lives > 0) addGroup(out, start + tileOf(view, player), area, PLAYER, player);
  const bombs = start + PLAYER.length * area;
  for (const bomb of view.bombs) if (bomb.owner === seat) add(out, bombs + tileOf(view, bomb), 1);
  for (const flame of view.flames)
    add(out, bombs + area + tileOf(view, flame), flame.ownerTicks[seat]);
}

function observeBoss(view: BombermanView, out: Numbers, start: number): void {
  const { boss, width, warnings = [] } = view;
  const area = width * view.height;
  for (let down = -BOSS_REACH; boss && down <= BOSS_REACH; down++) {
    for (let across = -BOSS_REACH; across <= BOSS_REACH; across++) {
      addGroup(out, start + tileOf(view, boss) + down * width + across, area, BOSS, boss);
    }
  }
  const attack = start + BOSS.length * area;
  for (const warning of warnings)
    add(out, attack + tileOf(view, warning), warning.tick - view.tick);
  for (const flame of view.flames)
    add(out, attack + area + tileOf(view, flame), flame.bossTicks ?? 0);
}

function tileOf({ width }: BombermanView, { x, y }: Point): number {
  return y * width + x;
}

function addThings<Thing extends Point>(
  view: BombermanView,
  out: Numbers,
  start: number,
  planes: Planes<Thing>,
  things: readonly Thing[],
): void {
  for (const thing of things) {
    addGroup(out, start + tileOf(view, thing), view.width * view.height, planes, thing);
  }
}

/** `first` is the index of the thing's tile in the group's first plane. */
function addGroup<Thing>(
  out: Numbers,
  first: number,
  area: number,
  planes: Planes<Thing>,
  thing: Thing,
): void {
  for (let plane = 0; plane < planes.length; plane++) {
    add(out, first + plane * area, Number(planes[plane][1](thing) ?? 0));
  }
}

function add(out: Numbers, index: number, value: number): void {
  const sum = out[index] + value;
  out[index] = out.BYTES_PER_ELEMENT === 1 ? Math.min(sum, LARGEST_BYTE) : sum;
}
