import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type PixelArt, toCanvas } from '../../shell/pixel-art.ts';
import { ICONS } from '../art/icons.ts';
import { TILE } from '../art/palette.ts';
import { WORLDS } from '../art/worlds/index.ts';
import { marginAround, tileArt } from '../scene/terrain.ts';
import { sizeOf } from './draft.ts';
import { isTool, TERRAIN, TOOLS } from './tools.ts';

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

function drawThings(context: CanvasRenderingContext2D, map: readonly string[]): void {
  map.forEach((row, y) => {
    [...row].forEach((symbol, x) => {
      if (!isTool(symbol) || TERRAIN.includes(symbol)) return;
      const image = canvasOf(ICONS[TOOLS[symbol]]);
      context.drawImage(image, (x + 0.5) * TILE - image.width / 2, (y + 1) * TILE - image.height);
    });
  });
}

interface MapPictureProps {
  map: readonly string[];
  /** How many pixels the longer side should have at least, to look sharp when the browser scales it. */
  detail: number;
}

export function MapPicture({ map, detail }: MapPictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOf(map);
  const scale = Math.ceil(detail / (TILE * Math.max(width, height)));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingEnabled = false;
    drawTerrain(context, map);
    drawThings(context, map);
  }, [map, scale]);

  return <canvas ref={canvas} width={width * TILE * scale} height={height * TILE * scale} />;
}
