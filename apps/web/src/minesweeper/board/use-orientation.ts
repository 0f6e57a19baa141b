import { useMemo } from 'preact/hooks';
import { type Live, useLive } from '../../shell/live.ts';
import type { Size } from '../cell.ts';
import type { Purpose } from './geometry.ts';
import { type Orientation, orient } from './orientation.ts';

const query = matchMedia('(orientation: portrait) and (max-width: 700px)');

const narrowScreen: Live<boolean> = {
  get: () => query.matches,
  subscribe(listener) {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  },
};

/** A replay lies as it was recorded: the viewer's controls leave no tall room to turn it into. */
export function useOrientation({ width, height }: Size, purpose: Purpose): Orientation {
  const narrow = useLive(narrowScreen) && purpose === 'play';
  return useMemo(() => orient({ width, height }, narrow), [width, height, narrow]);
}
