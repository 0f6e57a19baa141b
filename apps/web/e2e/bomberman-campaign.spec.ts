import {
  downloadFrom,
  expect,
  openApp,
  readStore,
  seedStore,
  test,
  verifyWithCli,
} from './app.fixture.ts';
import {
  button,
  clearPond,
  counters,
  heading,
  openBomberman,
  POND_RESULT,
  playKeys,
  savedGame,
  seedSampleSaves,
} from './bomberman.fixture.ts';

test.use({ viewport: { width: 800, height: 500 } });

const KEYS: Record<string, string> = {
  U: 'KeyW',
  L: 'KeyA',
  D: 'ArrowDown',
  R: 'ArrowRight',
  b: 'Space',
};

test('level 1 is cleared by keys, verifies in the CLI, and leads to level 2', async ({ page }) => {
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
  await button(page, 'Start anew').click();
  await expect(counters(page)).toHaveText(['Score 0', 'Lives 3', 'Level 2', 'Enemies 4']);
});

test('a game is lost, and Restart gives level 1 on a new map', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await expect(button(page, 'START')).toBeFocused();
  await page.keyboard.press('Enter');
  await playKeys(page, 'Space 3750');
  await expect(counters(page).nth(1)).toHaveText('Lives 2');
  // The last bomb key is still down, and repeating, when the message comes.
  await playKeys(page, 'Space 3750 +Enter 4500');
  await expect(heading(page, 'GAME OVER')).toBeVisible();
  await playKeys(page, '+Enter -Enter');
  await expect(page.getByText(/^Score: \d+$/)).toBeVisible();
  await expect(button(page, 'Next level')).toBeHidden();
  const lost = await savedGame(page);
  const { path } = await downloadFrom(page, button(page, 'Download replay'));
  expect(JSON.parse(await verifyWithCli(path))).toMatchObject({
    digest: lost.digest(),
    result: { status: 'lost' },
  });

  await button(page, 'Restart').click();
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
  await playKeys(page, 'Escape 1000 Escape');
  expect((await savedGame(page)).view()).toMatchObject({ tick: 66, players: [{ x: 2, y: 1 }] });
});

test('a reload resumes the game, paused', async ({ page }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, 'Space 1000 KeyD');
  await page.reload();
  await expect(heading(page, 'PAUSED')).toBeVisible();
  expect((await savedGame(page)).view()).toMatchObject({ tick: 60, bombs: [{ x: 1, y: 1 }] });
  await playKeys(page, 'Space 2500');
  await expect(counters(page).nth(1)).toHaveText('Lives 2');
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
  const { replay } = await readStore(page, 'bomberman.campaign');
  expect(replay).toMatchObject({ moves: ['-*6', 'b', '-*5'], meta: { helped: true } });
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

test('a tab that was left behind goes on from the play in another', async ({ page, context }) => {
  await openBomberman(page, 'new?seed=pond');
  await button(page, 'START').click();
  await playKeys(page, '100 Escape');

  const other = await context.newPage();
  await openApp(other, 'bomberman/play/campaign');
  await button(other, 'Resume').click();
  await playKeys(other, 'Space 3750 Escape');

  await expect(counters(page).nth(1)).toHaveText('Lives 2');
  await playKeys(page, 'Escape 100 Escape');
  expect((await savedGame(page)).view()).toMatchObject({ tick: 237, players: [{ lives: 2 }] });
});

test('a new campaign or battle asks before it replaces an unfinished one', async ({ page }) => {
  await seedSampleSaves(page);
  await openBomberman(page);
  const before = await page.evaluate(() => ({ ...localStorage }));
  for (const presses of [
    ['START'],
    ['Levels', 'Level 2 Garden'],
    ['Co-op', 'Level 1 Garden'],
    ['Battle', 'Start battle'],
  ]) {
    await openApp(page, 'bomberman');
    for (const name of presses) await button(page, name).click();
    await expect(page.getByText(/^Starting anew replaces your unfinished/)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, presses.at(-1))).toBeVisible();
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);

  await openApp(page, 'bomberman');
  await button(page, 'START').click();
  await expect(button(page, 'Resume campaign')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(counters(page).nth(2)).toHaveText('Level 2');

  await button(page, 'Main menu').click();
  await button(page, 'START').click();
  await button(page, 'Start anew').click();
  await expect(counters(page).nth(2)).toHaveText('Level 1');
});
