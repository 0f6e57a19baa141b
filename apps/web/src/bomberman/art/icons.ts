import type { PixelArt } from '../../shell/pixel-art.ts';
import { BOMB_ICON } from './bomb.ts';
import { HEART, TROPHY } from './items.ts';
import { PALETTE, picture, TILE } from './palette.ts';
import { blank, overlay } from './rows.ts';
import { cycle, SHEET } from './sheet.ts';
import type { Tiles } from './worlds/tiles.ts';

/** A CSS colour for each seat. */
export const PLAYER_COLORS: readonly string[] = [PALETTE.o, PALETTE.g, PALETTE.q, PALETTE.a];

/** Centres a player in a square, like every other icon. */
function squared({ rows }: PixelArt): PixelArt {
  return picture(overlay(blank(rows.length, rows.length), rows, (rows.length - TILE) / 2, -1));
}

/** Two tiles by two of a world. */
function swatch({ pillar, block, grounds }: Tiles): PixelArt {
  const beside = (left: PixelArt, right: PixelArt): string[] =>
    left.rows.map((row, y) => row + right.rows[y]);
  const rows = [...beside(pillar, block), ...beside(grounds[3].shaded, grounds[0].shaded)];
  return picture(rows, block.palette);
}

const standing = (seat: number): PixelArt =>
  squared(cycle(cycle(SHEET.players, seat).walk.down, 0));
const fallen = (seat: number): PixelArt => squared(cycle(SHEET.players, seat).fallen);
const cheering = (seat: number): PixelArt => squared(cycle(SHEET.players, seat).cheering);

/** Square pictures for menus and counters. */
export const ICONS = {
  'player-0': standing(0),
  'player-1': standing(1),
  'player-2': standing(2),
  'player-3': standing(3),
  'player-0-out': fallen(0),
  'player-1-out': fallen(1),
  'player-2-out': fallen(2),
  'player-3-out': fallen(3),
  'player-0-win': cheering(0),
  'player-1-win': cheering(1),
  'player-2-win': cheering(2),
  'player-3-win': cheering(3),
  drifter: cycle(SHEET.enemies.drifter.walk.down, 0),
  stalker: cycle(SHEET.enemies.stalker.walk.down, 0),
  tracker: cycle(SHEET.enemies.tracker.walk.down, 0),
  evader: cycle(SHEET.enemies.evader.walk.down, 0),
  'power-bomb': SHEET.powerUps.bomb,
  'power-range': SHEET.powerUps.range,
  'power-speed': SHEET.powerUps.speed,
  'power-kick': SHEET.powerUps.kick,
  bomb: picture(BOMB_ICON),
  flame: cycle(cycle(SHEET.flames, 0).centre, 1),
  heart: picture(HEART),
  trophy: picture(TROPHY),
  garden: swatch(SHEET.worlds.garden),
  glacier: swatch(SHEET.worlds.glacier),
  ruins: swatch(SHEET.worlds.ruins),
  foundry: swatch(SHEET.worlds.foundry),
  wall: SHEET.worlds.garden.pillar,
  block: SHEET.worlds.garden.block,
  floor: SHEET.worlds.garden.grounds[0].lit,
} as const satisfies Record<string, PixelArt>;

export type SpriteName = keyof typeof ICONS;
