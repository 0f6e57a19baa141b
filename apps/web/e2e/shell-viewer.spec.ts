import { readFileSync } from 'node:fs';
import { createBomberman } from '@games/bomberman-core';
import {
  downloadFrom,
  dropFile,
  expect,
  expectAccessible,
  freezeClock,
  openApp,
  PHONE,
  readList,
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

test('a battle of eight shows all its players, and names the winning team', async ({ page }) => {
  const teams = [0, 2, 0, 2, 1, 1, 0, 2];
  const game = createBomberman({ seed: 'teams', mode: 'battle', players: 8, teams });
  game.step(teams.map((team) => ({ resign: team !== 2 })));
  await watch(page, game.toReplay());
  await page.keyboard.press('End');
  await expect(page.locator('.viewer-result')).toHaveText('Triangles win');
  await expect(page.locator('.bomb-card')).toHaveCount(8);
  await expect(page.locator('.bomb-card').last()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.bomb-card[data-out="true"]')).toHaveCount(5);
});

test('a boss fight shows the health of the boss, and names it in the result', async ({ page }) => {
  const game = createBomberman({ seed: 'boss', boss: 'golem' });
  game.step([{ resign: true }]);
  await watch(page, game.toReplay());
  await page.keyboard.press('End');
  await expect(page.getByRole('img', { name: 'Health: 6 of 6' })).toBeVisible();
  await expect(page.locator('.viewer-result')).toHaveText('Lost to the Golem');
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

test('replays from files survive a reload, and Back and Forward show the right one', {
  tag: '@main',
}, async ({ page }) => {
  const expectPlayer = (name) => expect(page.locator('.viewer-panel')).toContainText(name);
  await openApp(page);
  for (const player of ['Ola', 'Jan']) {
    await dropFile(page, 'game.json', JSON.stringify(minesweeperReplay({ player })));
    await expectPlayer(player);
  }
  await page.reload();
  await expectPlayer('Jan');
  await page.goBack();
  await expectPlayer('Ola');
  await page.goForward();
  await expectPlayer('Jan');

  await openApp(page, 'minesweeper/replay/a-1');
  await expect(page.locator('.notice')).toContainText('does not have the replay');
  await openApp(page, 'about');
  await page.reload();
  await openApp(page, 'minesweeper/replay');
  await expectPlayer('Jan');
});

test('the viewer works while storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await watch(page, minesweeperReplay());
  await page.goBack();
  await page.goForward();
  await expect(page).toHaveTitle('Replay: Minesweeper');
});

test('cached replays give way when a save finds storage full', async ({ page }) => {
  await watch(page, minesweeperReplay());
  const address = page.url();
  await page.evaluate(() => {
    const { put, clear } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.clear = function () {
      IDBObjectStore.prototype.put = put;
      return clear.call(this);
    };
  });
  await dropFile(page, 'mine.map', '1.d\n...\n...');
  await expect.poll(() => readList(page, 'bomberman.maps')).toHaveLength(1);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await page.goto(address);
  await expect(page.locator('.notice')).toContainText('does not have the replay');
});

test('the end of a replay shows its result, with the winner’s name', async ({ page }) => {
  const game = createBomberman({ seed: 'sample', mode: 'battle', players: 2 });
  game.step([{ bomb: true }], 600);
  await watch(page, game.toReplay());
  const result = page.locator('.viewer-result');
  await expect(result).toBeEmpty();
  await page.keyboard.press('End');
  await expect(result).toHaveText('Frog wins');
  await button(page, 'Details').click();
  await expect(page.getByRole('dialog')).toContainText('Frog wins');
});

/**
 * Runs in a replay's worker, to make its check a long one on any machine: a second passes at each
 * look at the clock, and the outcome waits for a call of `finishCheck`.
 */
function slowTheCheck() {
  let time = 0;
  performance.now = () => (time += 1000);
  const { promise: finished, resolve } = Promise.withResolvers();
  self.finishCheck = resolve;
  const post = postMessage;
  self.postMessage = (message) =>
    'progress' in message ? post(message) : finished.then(() => post(message));
}

test('a long check shows its progress and can be cancelled, and a far seek arrives', async ({
  page,
  context,
}) => {
  await context.route(/replay\.worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${slowTheCheck})();${await response.text()}` });
  });
  const dialog = page.getByRole('dialog', { name: 'Checking the replay' });
  const letCheckFinish = async () => {
    await expect(dialog.getByRole('progressbar')).toBeVisible();
    // The page ends the worker on hearing the outcome, so the call must return before it is sent.
    await page
      .workers()
      .at(-1)
      .evaluate(() => void setTimeout(self.finishCheck));
  };
  // The player is walled in, so the enemies walk for as long as the replay lasts.
  const map = [
    '1#'.padEnd(31, '.'),
    '##'.padEnd(31, '.'),
    ...Array(8).fill('d.'.repeat(15).concat('.')),
  ];
  const game = createBomberman({ seed: 'long', map });
  game.step([], 400_000);
  const text = JSON.stringify(game.toReplay());
  await openApp(page, 'replays');
  await dropFile(page, 'long.json', text);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(page).toHaveTitle('Replays');
  await expect(page.locator('.notice')).toBeHidden();

  await dropFile(page, 'edited.json', text.replace('"result":null', '"result":{}'));
  await letCheckFinish();
  await expect(page.locator('.notice')).toContainText('do not give the result');
  await expect(page.getByRole('dialog')).toBeHidden();

  await dropFile(page, 'long.json', text);
  await letCheckFinish();
  await expect(page).toHaveTitle('Replay: Bomberman');
  await page.keyboard.press('End');
  await expect(page.getByText('Step 400000 of 400000')).toBeVisible();
});

test('a replay’s notes stay text', async ({ page }) => {
  const player = '<img src="x"><b>Ola</b>';
  await watch(page, minesweeperReplay({ player }));
  await button(page, 'Details').click();
  await expect(page.getByRole('dialog').getByRole('definition').nth(2)).toHaveText(player);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Details')).toBeFocused();
});

test("a tournament's page links to its games, which show the bots' names", async ({
  page,
  baseURL,
}) => {
  const entries = '--bot ada=idle --bot <b>o=random --rounds 2 --seed demo --html -'.split(' ');
  await page.setContent(await runCli('tournament', 'bomberman', ...entries, '--app', baseURL));
  await expectAccessible(page);
  await page.goto(await page.getByTitle('ada against <b>o').getAttribute('href'));
  await expect(page.locator('.bomb-card-name bdi')).toHaveText(['ada', '<b>o']);
  await page.keyboard.press('End');
  await expect(page.locator('.viewer-result')).toHaveText('ada wins');
});

test('games link opens a Minesweeper replay, which shows the name of its bot', async ({
  page,
  baseURL,
}, info) => {
  const folder = info.outputPath('replays');
  await runCli(
    'simulate',
    'minesweeper',
    '--bot',
    'ada=random',
    '--games',
    '1',
    '--replays',
    folder,
  );
  await page.goto((await runCli('link', `${folder}/0.json`, '--app', baseURL)).trim());
  await expect(page.locator('.mines-replay-panel').getByText('ada', { exact: true })).toBeVisible();
});
