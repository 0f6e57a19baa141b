import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from './settings.ts';

const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const systemAsks = signal(query?.matches ?? false);
query?.addEventListener('change', () => {
  systemAsks.value = query.matches;
});

/** Whether to leave out shakes, flashes and movement that is only for show. */
export const reducedMotion: ReadonlySignal<boolean> = computed(() => {
  const { motion } = settings.value;
  return motion === 'auto' ? systemAsks.value : motion === 'reduced';
});
