import { readFileSync } from 'node:fs';
import { expect, openApp, test } from './app.fixture.ts';
import { savedGame } from './bomberman.fixture.ts';
import { button, click, readBoard } from './minesweeper.fixture.ts';

const links = JSON.parse(readFileSync(new URL('../golden/links-v1.json', import.meta.url), 'utf8'));

test.use({ viewport: { width: 800, height: 500 }, reducedMotion: 'reduce' });

for (const name of ['board', 'minesweeperAddress']) {
  test(`the saved link "${name}" still gives its board`, async ({ page }) => {
    await openApp(page, links[name]);
    await click(page, [3, 3]);
    expect((await readBoard(page)).slice(0, 3)).toEqual(['####1000', '###21000', '#2110000']);
  });

  test(`the link "${name}" opens when it is pasted, whatever its host`, async ({ page }) => {
    await openApp(page, 'minesweeper');
    await button(page, 'Paste').click();
    await page.getByLabel('Text').fill(`https://games.test/app/#/${links[name]}\n`);
    await button(page, 'Open').click();
    await click(page, [3, 3]);
    expect((await readBoard(page)).slice(0, 3)).toEqual(['####1000', '###21000', '#2110000']);
  });
}

test('the saved address of a Bomberman seed, and link to a replay, still open', async ({
  page,
}) => {
  await openApp(page, links.bombermanAddress);
  await button(page, 'START').click();
  expect((await savedGame(page)).seed).toBe('club night/1');

  await openApp(page, links.bombermanReplay);
  await expect(page).toHaveTitle('Replay: Bomberman');
  await page.keyboard.press('End');
  await expect(page.getByText('Bot: normal')).toBeVisible();
  await expect(page.getByText(/^Step (\d+) of \1$/)).toBeVisible();
});
