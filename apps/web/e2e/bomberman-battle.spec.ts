import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadFrom, dropFile, expect, runCli, test, verifyWithCli } from './app.fixture.ts';
import {
  button,
  counters,
  heading,
  openBomberman,
  playKeys,
  resume,
  savedGame,
  seedBattle,
} from './bomberman.fixture.ts';

test.use({ viewport: { width: 800, height: 500 } });

test('a battle is set up in the lobby and played to its end', { tag: '@main' }, async ({
  page,
}) => {
  await openBomberman(page, 'new?seed=cup');
  await button(page, 'Battle').click();
  for (const seat of ['Frog', 'Rabbit', 'Robot']) await page.getByLabel(seat).selectOption('Empty');
  await expect(page.getByText('A battle needs at least two players.')).toBeVisible();
  await expect(button(page, 'Start battle')).toBeDisabled();
  await page.getByLabel('Robot').selectOption('Person');
  await page.getByLabel('First to').selectOption('2 wins');
  await button(page, 'Start battle').click();

  await expect(page.getByText('Get ready!')).toBeVisible();
  await playKeys(page, '1500 Space 4500');
  await expect(heading(page, 'Robot wins the round!')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.getByRole('row', { name: 'Robot Person Wins: 1/2' })).toBeVisible();

  await playKeys(page, '800 Enter 1500 Space 4500');
  await expect(heading(page, 'Robot wins the battle!')).toBeVisible();
  const { path } = await downloadFrom(page, button(page, 'Download replay'));
  expect(JSON.parse(await verifyWithCli(path))).toMatchObject({
    digest: (await savedGame(page, 'battle')).digest(),
    result: { winner: 3 },
  });

  await button(page, 'Watch replay').click();
  await button(page, 'To the end').click();
  await expect(page.getByText('Step 181 of 181')).toBeVisible();
  await page.goBack();
  await button(page, 'Rematch').click();
  await expect(counters(page).first()).toHaveText('Round 1');
});

test('a warning comes before the walls close in', async ({ page }) => {
  await seedBattle(page, { seats: ['person', 'person'], ticks: 5190 });
  await openBomberman(page, 'play/battle');
  await expect(counters(page).last()).toHaveText('Walls close in 0:04');
  await resume(page);
  await expect(page.getByText('Hurry!')).toBeHidden();
  await page.clock.runFor(800);
  await expect(page.getByText('Hurry!')).toBeVisible();
  await playKeys(page, 'Escape');
  expect((await savedGame(page, 'battle')).steps).toBe(5238);
});

test('bots play on when the person is out, faster on request', async ({ page }) => {
  await seedBattle(page, { seats: ['person', 'easy', 'normal', 'hard'], bombers: [0], ticks: 200 });
  await openBomberman(page, 'play/battle');
  await resume(page);
  // A key brings the game up to the present, without a wait for the next frame.
  await playKeys(page, 'KeyW');
  await button(page, 'Fast-forward').click();
  await playKeys(page, '450 Escape');
  const game = await savedGame(page, 'battle');
  expect(game.steps).toBe(200 + 27 * 6);
  expect(game.toReplay().moves.length).toBeGreaterThan(5);
});

test('bots play a demo behind the start screen', async ({ page }) => {
  await openBomberman(page);
  const board = page.locator('.bomb-demo canvas');
  await expect(board).toBeVisible();
  await page.clock.runFor(1000);
  const before = await board.screenshot();
  await page.clock.runFor(1500);
  expect((await board.screenshot()).equals(before)).toBe(false);
});

test('a replay that games simulate wrote plays in the viewer', async ({ page }) => {
  const folder = test.info().outputPath('replays');
  await runCli(
    ...'simulate bomberman --bot random --games 1 --seed s --set mode=battle --set pace=turns'.split(
      ' ',
    ),
    '--replays',
    folder,
  );
  const [name] = readdirSync(folder);
  await openBomberman(page);
  await dropFile(page, name, readFileSync(join(folder, name)));
  await expect(page.locator('.bomb-card')).toHaveCount(4);
  await page.clock.runFor(750);
  await expect(page.getByText(/^Step [1-9]\d* of/)).toBeVisible();
  await button(page, 'To the end').click();
  await expect(page.locator('.bomb-card', { hasText: ', out' }).nth(2)).toBeVisible();
});

test('a map is known by its text, and a battle on it has a seat for each start', async ({
  page,
}) => {
  await openBomberman(page);
  await dropFile(page, 'duel', '1....\n.#+#.\n....2\n');
  await button(page, 'Play').click();
  await expect(heading(page, 'Battle on your map')).toBeVisible();
  await page.reload();
  await expect(page.locator('.bomb-seat')).toHaveCount(2);
  await button(page, 'Start battle').click();
  await playKeys(page, 'Escape');
  expect((await savedGame(page, 'battle')).config.map).toEqual(['1....', '.#+#.', '....2']);
  await expect(button(page, 'Back to the editor')).toBeVisible();
});
