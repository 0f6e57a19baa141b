import { createMinesweeper } from '@games/minesweeper-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../shell/storage.fixture.ts';

/** The game's modules afresh, as in a tab that hears of no other tab's writes. */
async function openTab() {
  vi.resetModules();
  const { beginOrResume, current, suspend } = await import('./current.ts');
  const { Session } = await import('./session.ts');
  const game = createMinesweeper({ layout: ['*.*..', '.....', '.....', '*....'], seed: 'a' });
  beginOrResume(new Session(game, { kind: 'shared' }));
  return {
    topRow: () => current.get().get().view.rows[0],
    play(type, x, y) {
      current.get().setPaused(false);
      current.get().play(type, { x, y });
      suspend();
    },
  };
}

beforeEach(() => {
  fakeStorage();
  vi.useFakeTimers({ toFake: ['Date'], now: 1_000_000 });
});
afterEach(() => void vi.useRealTimers());

test('a tab that has not heard of another’s moves takes them, and does not erase them', async () => {
  const first = await openTab();
  first.play('reveal', 4, 3);
  (await openTab()).play('flag', 2, 0);
  vi.advanceTimersByTime(5000);
  first.play('flag', 0, 0);
  expect([first.topRow(), (await openTab()).topRow()]).toEqual(['##F10', '##F10']);
});

test('moves are saved after the system’s clock is set back', async () => {
  const tab = await openTab();
  tab.play('reveal', 4, 3);
  vi.setSystemTime(1000);
  tab.play('flag', 2, 0);
  expect((await openTab()).topRow()).toBe('##F10');
});
