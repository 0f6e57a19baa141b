import { useMemo } from 'preact/hooks';
import { type Live, useLive } from '../../shell/live.ts';
import type { Size } from '../cell.ts';
import { type Orientation, orient } from './orientation.ts';

const query = matchMedia('(orientation: portrait) and (max-width: 700px)');

const narrowScreen: Live<boolean> = {
  get: () => query.matches,
  subscribe(listener) {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  },
};

export function useOrientation({ width, height }: Size): Orientation {
  const narrow = useLive(narrowScreen);
  return useMemo(() => orient({ width, height }, narrow), [width, height, narrow]);
}
