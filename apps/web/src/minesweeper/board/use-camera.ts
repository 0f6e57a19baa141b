import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { settings } from '../settings.ts';
import { Camera } from './camera.ts';
import type { Framing, Purpose } from './geometry.ts';
import type { Orientation } from './orientation.ts';

interface Mounted {
  readonly viewport: RefObject<HTMLDivElement | null>;
  readonly sheet: RefObject<HTMLDivElement | null>;
  /** These two come once the elements are in the page. */
  readonly camera: Camera | undefined;
  readonly framing: Framing | undefined;
}

export function useCamera(orientation: Orientation, purpose: Purpose): Mounted {
  const viewport = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const [framing, setFraming] = useState<Framing>();
  const { cellSize } = useLive(settings);

  useLayoutEffect(() => {
    if (!viewport.current || !sheet.current) return undefined;
    const created = new Camera(viewport.current, sheet.current, {
      orientation,
      purpose,
      cellSize: purpose === 'play' && cellSize > 0 ? cellSize : undefined,
      onChange: setFraming,
    });
    setCamera(created);
    return () => created.destroy();
  }, [orientation, purpose, cellSize]);

  return { viewport, sheet, camera, framing };
}
