import { type BombermanOptions, type BossKind, MAP_SYMBOLS } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type PixelArt, toCanvas } from '../../shell/stage/pixel-art.ts';
import { ICONS } from '../art/icons.ts';
import { TILE } from '../art/palette.ts';
import { cycle, SHEET } from '../art/sheet.ts';
import { WORLDS } from '../art/worlds/index.ts';
import { marginAround, tileArt } from '../scene/terrain.ts';
import { findTiles, sizeOf } from './draft.ts';
import { BOSS_TOOL, findTool, spriteOf, TERRAIN_TOOLS } from './tools.ts';

const canvases = new WeakMap<PixelArt, HTMLCanvasElement>();

function canvasOf(art: PixelArt): HTMLCanvasElement {
  const canvas = canvases.get(art) ?? toCanvas(art);
  canvases.set(art, canvas);
  return canvas;
}

function drawTerrain(context: CanvasRenderingContext2D, map: readonly string[]): void {
  const landscape = { tiles: WORLDS.garden, rows: map, margin: marginAround(map) };
  map.forEach((row, y) => {
    [...row].forEach((_, x) => {
      context.drawImage(canvasOf(tileArt(landscape, x, y)), x * TILE, y * TILE);
    });
  });
}

function drawSprites(context: CanvasRenderingContext2D, map: readonly string[]): void {
  map.forEach((row, y) => {
    [...row].forEach((symbol, x) => {
      const tool = findTool(symbol);
      if (!tool || tool === BOSS_TOOL || TERRAIN_TOOLS.includes(tool)) return;
      const image = canvasOf(ICONS[tool.sprite]);
      context.drawImage(image, (x + 0.5) * TILE - image.width / 2, (y + 1) * TILE - image.height);
    });
  });
}

/** Without a start of its own, a boss stands in the middle. What it covers shows through. */
function drawBoss(
  context: CanvasRenderingContext2D,
  map: readonly string[],
  boss?: BossKind,
): void {
  const { width, height } = sizeOf(map);
  const starts = findTiles(map, MAP_SYMBOLS.boss);
  if (boss && starts.length === 0) starts.push({ x: width >> 1, y: height >> 1 });
  const image = canvasOf(ICONS[spriteOf(BOSS_TOOL, boss)]);
  context.globalAlpha = 0.85;
  for (const { x, y } of starts) context.drawImage(image, (x - 1) * TILE, (y - 1) * TILE);
  context.globalAlpha = 1;
}

/** Each team's badge goes in the bottom right corner of its starts. */
function drawTeams(
  context: CanvasRenderingContext2D,
  map: readonly string[],
  teams: readonly number[],
): void {
  for (const [seat, team] of teams.entries()) {
    const image = canvasOf(cycle(SHEET.teams, team));
    for (const { x, y } of findTiles(map, MAP_SYMBOLS.starts.charAt(seat))) {
      context.drawImage(image, (x + 1) * TILE - image.width, (y + 1) * TILE - image.height);
    }
  }
}

interface MapPictureProps extends Pick<BombermanOptions, 'boss' | 'teams'> {
  map: readonly string[];
  /** The least length of the longer side, so that it looks sharp when the browser scales it. */
  pixels: number;
  class?: string;
}

export function MapPicture({ map, boss, teams, pixels, ...rest }: MapPictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOf(map);
  const scale = Math.ceil(pixels / (TILE * Math.max(width, height)));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingEnabled = false;
    drawTerrain(context, map);
    drawSprites(context, map);
    drawTeams(context, map, teams ?? []);
    drawBoss(context, map, boss);
  }, [map, boss, teams, scale]);

  return (
    <canvas ref={canvas} {...rest} width={width * TILE * scale} height={height * TILE * scale} />
  );
}
