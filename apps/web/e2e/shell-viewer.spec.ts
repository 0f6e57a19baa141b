import { readFileSync } from 'node:fs';
import {
  downloadFrom,
  dropFile,
  expect,
  freezeClock,
  openApp,
  PHONE,
  runCli,
  test,
  verifyWithCli,
} from './app.fixture.ts';
import { bombermanReplay, minesweeperReplay } from './samples.fixture.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scrubber = (page) => page.getByRole('slider', { name: 'Position' });

async function watch(page, replay) {
  await freezeClock(page);
  await openApp(page);
  await dropFile(page, 'game.json', JSON.stringify(replay));
  await expect(button(page, 'Pause')).toBeVisible();
}

test('a replay plays in its own time, pauses, and goes faster', async ({ page }) => {
  await watch(page, bombermanReplay());
  const position = async () => Number(await scrubber(page).inputValue());
  // Time is read once a frame, so up to a frame of it is yet to be shown.
  await page.clock.runFor(200);
  expect([11, 12]).toContain(await position());
  await button(page, 'Pause').click();
  await page.clock.runFor(200);
  expect([11, 12]).toContain(await position());

  await page.getByLabel('Speed').selectOption('16×');
  await button(page, 'Play').click();
  await page.clock.runFor(200);
  await expect(page.getByText('Step 120 of 120')).toBeVisible();
  await expect(page.getByText('0:02.0 / 0:02.0')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('keys step, skip, change speed and play', async ({ page }) => {
  await watch(page, bombermanReplay());
  for (const [key, position] of [
    ['End', 120],
    ['ArrowLeft', 119],
    ['PageDown', 107],
    ['Home', 0],
    ['ArrowLeft', 0],
    ['ArrowRight', 1],
    ['PageUp', 13],
  ]) {
    await page.keyboard.press(key);
    await expect(scrubber(page)).toHaveAttribute('aria-valuetext', `Step ${position} of 120`);
  }
  await page.keyboard.press('+');
  await expect(page.getByLabel('Speed')).toHaveValue('2');
  await scrubber(page).press('ArrowRight');
  await expect(scrubber(page)).toHaveValue('14');
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger steps and scrubs', async ({ page }) => {
    await watch(page, minesweeperReplay());
    await button(page, 'To the end').tap();
    await button(page, 'Step back').tap();
    await expect(page.getByText('0:20.0 / 0:30.0')).toBeVisible();
    await scrubber(page).tap();
    await expect(page.getByText('Step 2 of 4')).toBeVisible();
  });
});

test('a shared link opens the same replay elsewhere, which the command line verifies', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await watch(page, minesweeperReplay());
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend).toHaveTitle('Replay: Minesweeper');
  await friend.reload();
  const { name, path, text } = await downloadFrom(friend, button(friend, 'Download'));
  expect(name).toBe('minesweeper-sample.json');
  expect(JSON.parse(text)).toEqual(minesweeperReplay());
  expect(await verifyWithCli(path)).toContain(minesweeperReplay().checkpoints.at(-1).digest);
  await button(friend, 'Close window').click();
  await expect(friend).toHaveURL(/#\/minesweeper$/);
});

test('a link made by the first release still opens', async ({ page }) => {
  const hash = readFileSync(new URL('../golden/replay-link-v1.txt', import.meta.url), 'utf8');
  await page.goto(`./${hash.trim()}`);
  await button(page, 'To the end').click();
  await expect(page.getByText('Step 4 of 4')).toBeVisible();
});

for (const [game, title] of [
  ['minesweeper', 'Replay: Minesweeper'],
  ['bomberman', 'Replay: Bomberman'],
]) {
  test(`a ${game} replay from games simulate opens by the file picker`, async ({ page }, info) => {
    const folder = info.outputPath('replays');
    const options = '--bot random --games 1 --seed demo --workers 1'.split(' ');
    await runCli('simulate', game, ...options, '--replays', folder);
    const { checkpoints } = JSON.parse(readFileSync(`${folder}/0.json`, 'utf8'));
    const steps = checkpoints.at(-1).step;

    await openApp(page, 'replays');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Open a file…').click();
    await (await chooser).setFiles(`${folder}/0.json`);
    await expect(page).toHaveTitle(title);
    await page.keyboard.press('End');
    await expect(page.getByText(`Step ${steps} of ${steps}`)).toBeVisible();

    await page.goBack();
    await expect(page).toHaveTitle('Replays');
    await page.goForward();
    await expect(page.getByText(`Step ${steps} of ${steps}`)).toBeVisible();
  });
}

test('a replay’s notes stay text', async ({ page }) => {
  const player = '<img src="x"><b>Ola</b>';
  await watch(page, minesweeperReplay({ player }));
  await button(page, 'Details').click();
  await expect(page.getByRole('dialog').getByRole('definition').nth(2)).toHaveText(player);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Details')).toBeFocused();
});
