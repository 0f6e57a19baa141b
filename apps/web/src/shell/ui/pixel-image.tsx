import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { forEachPixel, type PixelArt, sizeOf } from '../stage/pixel-art.ts';

interface PixelImageProps {
  art: PixelArt;
  scale?: number;
  /** Without one the picture is decoration, which screen readers pass over. */
  label?: string;
}

/** Pixel art as vectors, so that it is sharp at any zoom and may use `currentColor`. */
export function PixelImage({ art, scale = 2, label }: PixelImageProps): VNode {
  const { width, height } = sizeOf(art);
  const paths = useMemo(() => pathsByColor(art), [art]);
  return (
    <svg
      class="pixel-image"
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined ? true : undefined}
    >
      {paths}
    </svg>
  );
}

function pathsByColor(art: PixelArt): VNode[] {
  const outlines = new Map<string, string>();
  forEachPixel(art, (x, y, color) => {
    outlines.set(color, `${outlines.get(color) ?? ''}M${x} ${y}h1v1h-1z`);
  });
  return Array.from(outlines, ([color, outline]) => <path key={color} fill={color} d={outline} />);
}
