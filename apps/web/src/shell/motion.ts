import { createLive, deriveLive, type Live } from './live.ts';
import { settings } from './settings.ts';

const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const systemAsks = createLive(query?.matches ?? false);
query?.addEventListener('change', () => systemAsks.set(query.matches));

/** Whether to leave out shakes, flashes and movement that is only for show. */
export const reducedMotion: Live<boolean> = deriveLive([settings, systemAsks], () => {
  const { motion } = settings.get();
  return motion === 'auto' ? systemAsks.get() : motion === 'reduced';
});
