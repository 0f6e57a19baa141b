// Holds an edit back until the solver has answered, so that the board is drawn once, and a new
// number does not flash up among the old odds.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sizeOf } from '../cell.ts';
import type { Scene } from '../scene/scene.ts';

/** About two frames. An edit whose answer takes longer is drawn without it. */
const MAX_HOLD_MS = 30;

export function useHeldScene(scene: Scene, isCounting: boolean): Scene {
  const latest = useRef(scene);
  const shown = useRef(scene);
  const [, setOverdue] = useState<Scene>();
  latest.current = scene;
  const [size, shownSize] = [sizeOf(scene), sizeOf(shown.current)];
  const isResized = size.width !== shownSize.width || size.height !== shownSize.height;
  if (!isCounting || isResized) shown.current = scene;
  const held = shown.current === scene ? undefined : shown.current;

  // More edits do not restart the wait, or a long drag would never be drawn.
  useLayoutEffect(() => {
    if (!held) return undefined;
    const timer = setTimeout(() => {
      shown.current = latest.current;
      setOverdue(latest.current);
    }, MAX_HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);
  return shown.current;
}
