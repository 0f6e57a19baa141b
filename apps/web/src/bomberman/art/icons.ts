import type { TileKind } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { BOMB_ICON } from './bomb.ts';
import { isTileSymbol } from './floors.ts';
import { HEART, TROPHY } from './items.ts';
import { PALETTE, picture, TILE } from './palette.ts';
import { blank, overlay } from './rows.ts';
import { cycle, mapValues, SHEET } from './sheet.ts';
import type { Tiles } from './worlds/tiles.ts';

/** A CSS colour for each seat. */
export const PLAYER_COLORS: readonly string[] = (
  ['o', 'g', 'q', 'a', 'r', 'y', 'p', 'l'] as const
).map((color) => PALETTE[color]);

/** Centres a player in a square, like every other icon. */
function squared({ rows }: PixelArt): PixelArt {
  return picture(overlay(blank(rows.length, rows.length), rows, (rows.length - TILE) / 2, -1));
}

/** Two tiles by two of a world. */
function swatch({ pillar, block, floors }: Tiles): PixelArt {
  const beside = (left: PixelArt, right: PixelArt): string[] =>
    left.rows.map((row, y) => row + right.rows[y]);
  const rows = [...beside(pillar, block), ...beside(floors[3].shaded, floors[0].shaded)];
  return picture(rows, block.palette);
}

const NUMBERS = { '0': 0, '1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7 };
const players = mapValues(NUMBERS, (seat) => cycle(SHEET.players, seat));
const floors = mapValues(SHEET.floors, (frames) => cycle(frames, 0));
const floorsByKind: Record<TileKind, PixelArt> = {
  conveyor: floors['>'],
  ice: floors['~'],
  teleporter: floors['@'],
};

/** Square pictures for menus and counters. */
export const ICONS = {
  ...mapValues(players, ({ walk }) => squared(cycle(walk.down, 0)), 'player-'),
  ...mapValues(players, ({ fallen }) => squared(fallen), 'out-'),
  ...mapValues(players, ({ cheering }) => squared(cheering), 'win-'),
  ...mapValues(SHEET.enemies, ({ walk }) => cycle(walk.down, 0)),
  ...mapValues(SHEET.powerUps, (art) => art, 'power-'),
  ...mapValues({ ...floors, ...floorsByKind }, (art) => art, 'tile-'),
  ...mapValues(SHEET.bosses, (phases) => cycle(cycle(phases, 0).walk, 0), 'boss-'),
  ...mapValues(NUMBERS, (team) => cycle(SHEET.teams, team), 'team-'),
  ...mapValues(SHEET.diseases, (art) => art, 'disease-'),
  ...mapValues(SHEET.worlds, swatch),
  bomb: picture(BOMB_ICON),
  heart: picture(HEART),
  trophy: picture(TROPHY),
  wall: SHEET.worlds.garden.pillar,
  block: SHEET.worlds.garden.block,
  floor: SHEET.worlds.garden.floors[0].lit,
} as const satisfies Record<string, PixelArt>;

export type SpriteName = keyof typeof ICONS;

/** The picture of a conveyor's, ice's or teleporter's symbol on a map. Any other is plain floor. */
export function tileSprite(symbol: string): SpriteName {
  return isTileSymbol(symbol) ? `tile-${symbol}` : 'floor';
}
