import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../saves/settings.ts';
import { THEMES } from '../scene/themes.ts';
import { drawTile } from '../scene/tiles.ts';
import { words as gameWords } from '../words/index.ts';
import { words } from './words.ts';

const BRUSHES = [...'#F012345678'];
const TILE_PIXELS = 24;

/** The brushes, as radio buttons that look like the cells they paint. */
export function Palette(props: { brush: string; onChange(brush: string): void }): VNode {
  const name = useId();
  const { symbols } = gameWords.value.cell;
  return (
    <div class="analysis-palette" role="radiogroup" aria-label={words.value.brush}>
      {BRUSHES.map((brush) => (
        <label key={brush} title={symbols[brush] ?? brush}>
          <input
            type="radio"
            name={name}
            aria-label={symbols[brush] ?? brush}
            checked={brush === props.brush}
            onChange={() => props.onChange(brush)}
          />
          <TilePicture tile={brush} />
        </label>
      ))}
    </div>
  );
}

function TilePicture({ tile }: { tile: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = THEMES[settings.value.theme];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) drawTile(pen, tile, theme, TILE_PIXELS);
  }, [tile, theme]);
  return <canvas ref={canvas} width={TILE_PIXELS} height={TILE_PIXELS} />;
}
