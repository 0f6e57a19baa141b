import { downloadFrom, expect, openApp, test, verifyWithCli } from './app.fixture.ts';
import {
  button,
  clearPond,
  counters,
  heading,
  openBomberman,
  POND_RESULT,
  playKeys,
  savedGame,
  savedReplay,
} from './bomberman.fixture.ts';

test.use({ viewport: { width: 800, height: 500 } });

const KEYS: Record<string, string> = {
  U: 'KeyW',
  L: 'KeyA',
  D: 'ArrowDown',
  R: 'ArrowRight',
  b: 'Space',
};

test('level 1 is cleared by keys, verifies in the CLI, and leads to level 2', {
  tag: '@main',
}, async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await expect(page.getByText('Press START')).toBeVisible();
  await button(page, 'START').click();
  await expect(counters(page)).toHaveText(['Score 0', 'Lives 3', 'Level 1', 'Enemies 3']);
  await expect(page.getByText('New enemy: Drifter')).toBeVisible();

  await page.keyboard.press('Enter');
  await expect(page.getByText('New enemy: Drifter')).toBeHidden();

  await clearPond(page, (letter) => page.keyboard.press(KEYS[letter]));
  await expect(heading(page, 'LEVEL CLEARED')).toBeVisible();
  await expect(page.getByText('Score: 170')).toBeVisible();
  await expect(button(page, 'Restart')).toBeVisible();
  const { path } = await downloadFrom(page, button(page, 'Download replay'));
  expect(JSON.parse(await verifyWithCli(path))).toMatchObject(POND_RESULT);

  await button(page, 'Next level').click();
  await expect(counters(page)).toHaveText(['Score 170', 'Lives 3', 'Level 2', 'Enemies 4']);
  await expect(page.getByText('New enemy: Stalker')).toBeVisible();

  await page.getByRole('button', { name: 'Pause' }).click();
  await button(page, 'Main menu').click();
  await page.reload();
  await button(page, 'High scores').click();
  await expect(page.getByRole('row', { name: '1 170 2 Jun 1, 2025' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Levels').click();
  await expect(button(page, 'Level 3 Glacier')).toBeDisabled();
  await button(page, 'Level 2 Garden').click();
  await expect(counters(page)).toHaveText(['Score 0', 'Lives 3', 'Level 2', 'Enemies 4']);
});

test('a game is lost, and Restart gives level 1 on a new map', { tag: '@main' }, async ({
  page,
}) => {
  await openBomberman(page, 'new?seed=pond');
  await expect(button(page, 'START')).toBeFocused();
  await page.keyboard.press('Enter');
  await playKeys(page, 'Space 3750');
  await expect(counters(page).nth(1)).toHaveText('Lives 2');
  // One bomb key is still down, and repeating, when the message comes. Then both are tapped.
  await playKeys(page, 'Space 3750 +Enter 4500');
  await expect(heading(page, 'GAME OVER')).toBeVisible();
  await playKeys(
    page,
    'Space 500 +Enter -Enter 500 Space 500 ArrowDown Enter 500 +Space 900 -Space',
  );
  await expect(button(page, 'Restart')).toBeFocused();
  await expect(page.getByText(/^Score: \d+$/)).toBeVisible();
  await expect(button(page, 'Next level')).toBeHidden();
  const lost = await savedGame(page);
  const { path } = await downloadFrom(page, button(page, 'Download replay'));
  expect(JSON.parse(await verifyWithCli(path))).toMatchObject({
    digest: lost.digest(),
    result: { status: 'lost' },
  });

  await button(page, 'Restart').press('Space');
  await expect(counters(page)).toHaveText(['Score 0', 'Lives 3', 'Level 1', 'Enemies 3']);
  expect((await savedGame(page)).view().rows).not.toEqual(lost.view().rows);
  expect((await savedGame(page)).seed).not.toBe('pond');
});

test('the same keys give the same game at 30, 60 and 144 frames a second', async ({ context }) => {
  for (const rate of [30, 60, 144]) {
    const page = await context.newPage();
    await page.setViewportSize({ width: 320, height: 240 });
    await openBomberman(page, 'new?seed=pond', rate);
    await button(page, 'START').click();
    await playKeys(page, '20 +KeyD 55 +KeyA 3 -KeyA -KeyD 130 Space 5 KeyS 92 Escape');
    const { moves } = (await savedGame(page)).toReplay();
    expect(moves).toEqual(['-', 'R', '-*2', 'L', '-*7', 'Db', '-*5']);
    await page.close();
  }
});

test('it plays by the real clock too', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await openApp(page, 'bomberman/new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, 'Space');
  await expect(counters(page).nth(1)).toHaveText('Lives 2');
});

test('losing the focus pauses, lets go of the keys, and makes up no time', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, '+KeyD 100');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(heading(page, 'PAUSED')).toBeVisible();
  await page.clock.runFor(60_000);
  await playKeys(page, 'Escape 2500 Escape');
  expect((await savedGame(page)).view()).toMatchObject({ tick: 66, players: [{ x: 2, y: 1 }] });
});

test('Esc on the Start menu closes only that, and Resume counts down', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, '100');
  await page.getByRole('button', { name: 'Start menu' }).click();
  await expect(heading(page, 'PAUSED')).toBeVisible();
  await playKeys(page, 'Escape');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(heading(page, 'PAUSED')).toBeVisible();
  await playKeys(page, 'Escape 750');
  await expect(page.getByText('Get ready! 2')).toBeVisible();
  await playKeys(page, 'Space 850 Escape');
  expect((await savedGame(page)).view()).toMatchObject({ tick: 12, bombs: [] });
  // The bomb key was in use just now, as by a second player, so it does not press Resume.
  await playKeys(page, 'Escape 1500 Enter Escape 100 Enter');
  await expect(heading(page, 'PAUSED')).toBeVisible();
});

test('letter keys work on a layout that has no Latin letters', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await expect(counters(page).first()).toBeVisible();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyD', key: 'в' });
  await playKeys(page, '450 Escape');
  expect((await savedGame(page)).view().players[0].x).toBe(3);
});

test('in co-op each player has a set of keys', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'Co-op').click();
  await button(page, 'Level 1 Garden').click();
  await expect(counters(page).nth(1)).toHaveText('Lives 3+3');
  await playKeys(page, '+KeyD +ArrowUp Enter 450 Escape');
  expect((await savedGame(page)).view()).toMatchObject({
    players: [
      { x: 3, y: 1 },
      { x: 11, y: 9 },
    ],
    bombs: [{ owner: 1 }],
  });
});

test('a key is rebound by its place, and practice keeps a run out of the high scores', async ({
  page,
}) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'Settings').click();
  await button(page, 'Player 1, Bomb: Space').click();
  await page.keyboard.press('F2');
  await expect(page.getByText('That key is reserved')).toBeVisible();
  await page.keyboard.press('KeyQ');
  await expect(button(page, 'Player 1, Bomb: Q')).toBeVisible();
  await page.getByLabel('Practice').check();
  await button(page, 'Back').click();
  await button(page, 'START').click();

  await playKeys(page, 'Space 100');
  // The key in Q's place, as a French keyboard sends it.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyQ', key: 'a' });
  await playKeys(page, '100 Escape');
  expect(await savedReplay(page)).toMatchObject({
    moves: ['-*6', 'b', '-*5'],
    meta: { helped: true },
  });
});
