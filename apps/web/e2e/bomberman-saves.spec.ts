import type { Page } from '@playwright/test';
import { expect, openApp, readList, readStore, seedStore, test } from './app.fixture.ts';
import {
  button,
  counters,
  heading,
  openBomberman,
  playKeys,
  resume,
  savedGame,
  seedSampleSaves,
} from './bomberman.fixture.ts';

test.use({ viewport: { width: 800, height: 500 } });

const unfinished = (page: Page) =>
  page.getByRole('list', { name: 'Unfinished games' }).getByRole('listitem');

test('a reload resumes the game, paused', { tag: '@main' }, async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, 'Space 1000 KeyD');
  await page.reload();
  await expect(heading(page, 'PAUSED')).toBeVisible();
  expect((await savedGame(page)).view()).toMatchObject({ tick: 60, bombs: [{ x: 1, y: 1 }] });
  await playKeys(page, 'Space 4000');
  await expect(counters(page).nth(1)).toHaveText('Lives 2');
});

test('a crash loses only the last few seconds', async ({ page, context }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, 'Space 6500');
  await readList(page, 'bomberman.games');
  const crashed = page.waitForEvent('crash');
  void (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  const next = await context.newPage();
  await openApp(next, 'bomberman/play/campaign');
  await expect(counters(next).nth(1)).toHaveText('Lives 2');
});

test('no new game costs an old one, unless the player deletes it', { tag: '@main' }, async ({
  page,
}) => {
  await seedSampleSaves(page);
  await openBomberman(page);
  for (const presses of [['START'], ['Co-op', 'Level 1 Garden'], ['Battle', 'Start battle']]) {
    for (const name of [...presses, 'Pause', 'Main menu']) await button(page, name).click();
  }
  await expect(button(page, 'Resume co-op')).toBeVisible();
  await button(page, 'Saved games').click();
  await expect(unfinished(page)).toHaveCount(5);
  await expect(page.getByText('Your map · finished')).toBeVisible();

  await unfinished(page).filter({ hasText: 'Level 2' }).getByText('Resume').click();
  await button(page, 'Restart').click();
  await expect(page.getByText('“Campaign · Level 2” is unfinished')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(heading(page, 'PAUSED')).toBeVisible();
  for (const name of ['Restart', 'Keep and restart', 'Pause', 'Restart', 'Delete and restart']) {
    await button(page, name).click();
  }
  await expect(counters(page).nth(2)).toHaveText('Level 1');

  await openApp(page, 'bomberman/saved');
  await expect(unfinished(page)).toHaveCount(6);
  await unfinished(page).filter({ hasText: 'Round 2 · 1–0–0' }).getByLabel('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await openApp(page, 'saves');
  await expect(unfinished(page)).toHaveCount(5);
  await unfinished(page).filter({ hasText: 'Level 2' }).getByText('Resume').click();
  await expect(counters(page).nth(2)).toHaveText('Level 2');
});

test('a broken save gets a plain message, and loses nothing else', async ({ page }) => {
  const match = { kind: 'campaign', seats: ['person'], practice: false, startedAt: 1 };
  await seedStore(page, 'bomberman.campaign', { match, replay: { format: 1 }, unfinished: true });
  await seedSampleSaves(page);
  await openBomberman(page);
  await button(page, 'Resume campaign').click();
  await expect(page.getByText('A save was damaged').first()).toBeVisible();
  await expect(button(page, 'Resume campaign')).toBeHidden();
  await button(page, 'Resume battle').click();
  await expect(counters(page).first()).toHaveText('Round 2');
  expect((await readStore(page, 'bomberman.scores')).solo).toHaveLength(1);
});

test('a second tab asks before it opens a game, and the first follows it', async ({
  page,
  context,
}) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, '100 Escape');

  const other = await context.newPage();
  await openApp(other, 'bomberman/play/campaign');
  await button(other, 'Open here too').click();
  await resume(other);
  await playKeys(other, 'Space 3750 Escape');

  await expect(counters(page).nth(1)).toHaveText('Lives 2');
  await expect.poll(async () => (await savedGame(page)).steps).toBe(231);
  await resume(page);
  await playKeys(page, '100 Escape');
  expect((await savedGame(page)).view()).toMatchObject({ tick: 237, players: [{ lives: 2 }] });
  expect(await readList(page, 'bomberman.games')).toHaveLength(1);
});
