import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  DESKTOP,
  downloadFrom,
  dropFile,
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  readList,
  seedStore,
  test,
} from './app.fixture.ts';
import { button, heading, openBomberman, playKeys } from './bomberman.fixture.ts';

/** Release 1.0's key, which the app converts as it starts. */
const STORE = 'bomberman.editor';
const SMALL = '1.... ..... ..... ....d';

const golden = (name: string) =>
  readFileSync(new URL(`../golden/${name}`, import.meta.url), 'utf8');
const board = (page: Page) => page.getByRole('application');
const status = (page: Page) => page.locator('.bomb-editor-status');
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const seedMap = (page: Page, map: string) =>
  seedStore(page, STORE, { draft: { map: map.split(' '), mode: 'classic' }, shelf: [] });

async function openEditor(page: Page, map = SMALL) {
  await seedMap(page, map);
  await openApp(page, 'bomberman/editor');
}

const savedMaps = async (page: Page) =>
  (await readList(page, 'bomberman.maps')).map(({ map }) => map.join(' '));

/** The map is saved, and is the one on screen. */
async function expectMap(page: Page, map: string) {
  await expect.poll(() => savedMaps(page)).toContain(map);
  await button(page, 'Import or export…').dispatchEvent('click');
  const text = await page.getByRole('textbox').inputValue();
  const rows = text.startsWith('{') ? `${JSON.parse(text).map.join('\n')}\n` : text;
  expect(rows).toBe(`${map.replaceAll(' ', '\n')}\n`);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Close', exact: true })
    .dispatchEvent('click');
  await expect(page.getByRole('dialog')).toBeHidden();
}

const listed = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

async function chooseMap(page: Page, name: string) {
  await button(page, 'Your maps…').click();
  if (name.startsWith('New')) await button(page, name).click();
  else await listed(page, name).getByRole('button', { name: 'Edit' }).click();
}

/** The middle of a tile, on the screen. */
async function pointAt(page: Page, x: number, y: number) {
  const box = await board(page).boundingBox();
  if (!box) throw new Error('The board is not on the screen');
  const tile =
    box.height / Number((await board(page).getAttribute('aria-label'))?.split(' ').at(-1));
  return { x: box.x + (x + 0.5) * tile, y: box.y + (y + 0.5) * tile };
}

async function click(page: Page, x: number, y: number, which: 'left' | 'right' = 'left') {
  const point = await pointAt(page, x, y);
  await page.mouse.click(point.x, point.y, { button: which });
}

async function shareLink(page: Page) {
  await button(page, 'Share link').click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
}

test('a map is painted with the mouse, undone, reloaded and opened from its link', {
  tag: '@main',
}, async ({ page, browser }) => {
  await openEditor(page);
  const [from, to] = [await pointAt(page, 1, 1), await pointAt(page, 4, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expectMap(page, '1.... .++++ ..... ....d');

  await button(page, 'Undo').click();
  await expectMap(page, SMALL);
  await button(page, 'Redo').click();
  await click(page, 2, 1, 'right');
  await choose(page, 'Start 2');
  await click(page, 4, 0);
  await choose(page, 'Kick');
  await page.getByLabel('Mirror as I paint').check();
  await click(page, 1, 0);
  await page.getByLabel('Mode').selectOption('Battle');
  const map = '1K.K2 .+.++ ..... .K.Kd';
  await expectMap(page, map);

  await page.reload();
  const link = await shareLink(page);
  const friend = await browser.newPage();
  await friend.goto(link);
  await expectMap(friend, map);
  await button(friend, 'Play').click();
  await expect(heading(friend, 'Battle on your map')).toBeVisible();
  await friend.close();
});

test('a map is painted with the keyboard, and played at once', async ({ page }) => {
  await seedMap(page, '..... ..... ..... .....');
  await openBomberman(page, 'editor');
  await board(page).focus();
  await playKeys(page, '# Shift+ArrowRight Shift+ArrowRight Delete ArrowUp Space Control+KeyZ');
  await expectMap(page, '..... .##.. ..... .....');
  await playKeys(page, '# ArrowLeft d ArrowLeft Digit1 ArrowLeft ArrowLeft #');
  await expectMap(page, '#1d#. .##.. ..... .....');
  await expect(page.getByText('Wall, column 1, row 1')).toBeAttached();

  await button(page, 'Play').press('Enter');
  await expect(page.getByRole('region', { name: 'Game' })).toBeVisible();
  await playKeys(page, '500 Space 5000');
  await button(page, 'Back to the editor').click();
  await button(page, 'Undo').click();
  await expectMap(page, '.1d#. .##.. ..... .....');
});

test('a fault is named and marked where it is, and keeps the map from being played', async ({
  page,
}) => {
  await openEditor(page);
  await choose(page, 'Start 3');
  await click(page, 3, 2);
  await expect(status(page)).toHaveText('The marked start is number 3, so place start 2 too.');
  await expect(button(page, 'Play')).toBeDisabled();
  const mark = await page.locator('.bomb-editor-mark').boundingBox();
  const tile = await pointAt(page, 3, 2);
  expect(mark && mark.x + mark.width / 2).toBeCloseTo(tile.x, 0);
  expect(mark && mark.y + mark.height / 2).toBeCloseTo(tile.y, 0);

  await click(page, 3, 2, 'right');
  await choose(page, 'Wall');
  await click(page, 3, 3);
  await click(page, 4, 2);
  await expect(status(page)).toContainText('Walls keep the players from a marked enemy');
  await expect(button(page, 'Play')).toBeEnabled();
});

test('belts and teleporters are mirrored, and the rules travel with the link', async ({
  page,
  browser,
}) => {
  await openEditor(page, '1...3 ..... ..... ..... 4...2');
  await page.getByLabel('Mode').selectOption('Battle');
  await page.getByLabel('Mirror as I paint').check();
  await choose(page, 'Conveyor: right');
  await click(page, 1, 0);
  await choose(page, 'Teleporter: ring');
  await click(page, 1, 1);
  await choose(page, 'Start 5');
  await click(page, 2, 2);
  await button(page, 'Rules…').click();
  await page.getByLabel('This map sets the teams').check();
  await page.getByRole('dialog').getByLabel('Start 5').selectOption('Triangles');
  await page.getByLabel('Players block each other').check();
  await page.getByLabel('Fuse').fill('120');
  await page.keyboard.press('Escape');

  const friend = await browser.newPage();
  await friend.goto(await shareLink(page));
  await button(friend, 'Import or export…').click();
  expect(JSON.parse(await friend.getByRole('textbox').inputValue())).toEqual({
    mode: 'battle',
    rules: { fuseTicks: 120, solidPlayers: true },
    teams: [0, 1, 0, 1, 2],
    map: ['1>.<3', '.@.&.', '..5..', '.&.@.', '4>.<2'],
  });
  await friend.close();
});

test('a visit to the rules is one step of undo, and a file keeps them', { tag: '@main' }, async ({
  page,
}) => {
  await openEditor(page);
  await button(page, 'Rules…').click();
  await page.getByLabel('Sight in fog').fill('2');
  await page.getByRole('slider', { name: 'Skull' }).fill('4');
  await page.keyboard.press('Escape');
  await button(page, 'Import or export…').click();
  const saved = await downloadFrom(page, button(page, 'Save as a file'));
  expect(JSON.parse(saved.text)).toMatchObject({
    rules: { sight: 2 },
    items: { bomb: 1, range: 1, speed: 1, skull: 4 },
  });
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();

  await dropFile(page, 'shared.txt', saved.text);
  await expect.poll(() => savedMaps(page)).toEqual([SMALL, SMALL]);
  await button(page, 'Your maps…').click();
  await expect(listed(page, 'Classic map, 5×4, own rules')).toHaveCount(1);
});

test('a lone teleporter and a misplaced boss are marked, and the boss is then played', async ({
  page,
}) => {
  await seedMap(page, `1......${' .......'.repeat(6)}`);
  await openBomberman(page, 'editor');
  await board(page).focus();
  await page.keyboard.type('@');
  await expect(status(page)).toContainText('The marked teleporter needs exactly one other');
  await expect(page.locator('.bomb-editor-mark')).toHaveCSS('--x', '1');
  await playKeys(page, 'Delete ArrowRight Q');
  await expect(status(page)).toContainText('Move the boss');
  await expect(page.locator('.bomb-editor-mark')).toHaveCSS('--x', '2');
  await click(page, 4, 4);
  await page.getByRole('combobox', { name: 'Boss' }).selectOption('Yeti');
  await expect(status(page)).toHaveText('Ready to play.');
  await button(page, 'Play').click();
  await expect(page.locator('.bomb-counters')).toContainText('Yeti');
});

test('the saved sample link with rules opens, and its battle is played by them', async ({
  page,
}) => {
  const [{ link, options }] = JSON.parse(golden('bomberman-map-links-rules-v2.json'));
  await openApp(page, link);
  await expect.poll(() => readList(page, 'bomberman.maps')).toEqual([options]);
  await button(page, 'Play').click();
  await button(page, 'Start battle').click();
  await expect(page.getByRole('region', { name: 'Game' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect
    .poll(() => readList(page, 'bomberman.games'))
    .toMatchObject([{ replay: { config: options } }]);
});

test('resizing through a small size loses nothing', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Width').selectOption('3');
  await expect(status(page)).toHaveText('Place an enemy or a boss, or make this map a battle.');
  await page.getByLabel('Width').selectOption('6');
  await page.getByLabel('Height').selectOption('5');
  await expectMap(page, '1..... ...... ...... ....d. ......');
});

test('map text is exported, corrected and imported', async ({ page }) => {
  await openEditor(page);
  await button(page, 'Import or export…').click();
  const saved = await downloadFrom(page, button(page, 'Save as a file'));
  expect(saved.text).toBe('1....\n.....\n.....\n....d\n');

  await page.getByRole('textbox').fill('1..\n..\n..2');
  await button(page, 'Use this text').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Line 2 of the map has a length of 2, but the rows above it have 3.',
  );
  expect(await savedMaps(page)).toEqual([SMALL]);
  await page.getByRole('textbox').fill('1..\n.#.\n..2');
  await button(page, 'Use this text').click();
  await expectMap(page, '1.. .#. ..2');

  await button(page, 'Import or export…').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file…').click();
  await (await chooser).setFiles(saved.path);
  await expectMap(page, SMALL);

  await dropFile(page, 'notepad.txt', Buffer.from('\ufeff1+s\r\n...\r\nB..\r\n', 'utf16le'));
  await expectMap(page, '1+s ... B..');
});

test('the saved sample link opens, and the map that it replaces can be had back', async ({
  page,
}) => {
  await seedMap(page, SMALL);
  await openApp(page, golden('bomberman-map-link-v1.txt').trim());
  await expectMap(page, '######### #1.+B+.3# #.#+#+#.# #R+.t.+S# #.#+#+#.# #4.+K+.2# #########');
  await expect(page.getByLabel('Mode')).toHaveValue('battle');

  await page.reload();
  await chooseMap(page, 'Classic map, 5×4');
  await expectMap(page, SMALL);
});

test('the saved sample draft opens', async ({ page }) => {
  const { version, data } = JSON.parse(golden('bomberman-editor-v1.json'));
  await seedStore(page, STORE, data, version);
  await openApp(page, 'bomberman/editor');
  await expect(board(page)).toHaveAccessibleName('Map, 5 by 3');
  await chooseMap(page, 'Battle map, 4×3');
  await expectMap(page, '1.+2 .#.K R+..');
});

test('a broken link or file gets a plain message, and the draft stays', async ({ page }) => {
  await seedMap(page, SMALL);
  await openApp(page, golden('bomberman-map-link-v1.txt').trim().slice(0, -9));
  await expect(page.locator('.notice')).toContainText('link');
  await openApp(page, 'bomberman/editor');
  await dropFile(page, 'broken.map', '1..\n.x.\n..d');
  await expect(page.locator('.notice').last()).toContainText('Line 2, column 2 of the map has “x”');
  await expectMap(page, SMALL);
});

test('a damaged draft is set aside, and the editor starts afresh', async ({ page }) => {
  await openEditor(page, '1.. .. ..d');
  await expect(page.locator('.notice')).toBeVisible();
  await expect(board(page)).toHaveAccessibleName('Map, 13 by 13');
});

test('undo stays within one map, and a map goes only when it is deleted', { tag: '@main' }, async ({
  page,
}) => {
  await openEditor(page);
  await click(page, 1, 0);
  await chooseMap(page, 'New empty map');
  await click(page, 2, 1);
  await chooseMap(page, '5×4');
  await expect(button(page, 'Undo')).toBeDisabled();
  await click(page, 2, 0);
  await page.reload();
  await expectMap(page, '1++.. ..... ..... ....d');

  await button(page, 'Your maps…').click();
  await listed(page, '5×4').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete' }).getByText('Delete').last().click();
  await expect.poll(() => savedMaps(page)).toEqual([expect.stringContaining('#1+...')]);

  await openApp(page, 'saves');
  await listed(page, '13×13').getByRole('button', { name: 'Edit' }).click();
  await expectMap(page, (await savedMaps(page))[0]);
});

test('each tab edits its own map', async ({ page, context }) => {
  await openEditor(page);
  await click(page, 1, 0);
  const other = await context.newPage();
  await openApp(other, 'bomberman/editor');
  await expect(board(other)).toHaveAccessibleName('Map, 13 by 13');
  await other.getByLabel('Height').selectOption('5');
  await button(page, 'Undo').click();
  await other.reload();
  await expect(board(other)).toHaveAccessibleName('Map, 13 by 5');
  await expectMap(page, SMALL);
});

test('a notice covers none of the editor, and an error stays behind when the player leaves', async ({
  page,
}) => {
  await openEditor(page);
  await dropFile(page, 'empty.map', '');
  const notice = await page.locator('.notice').boundingBox();
  const editor = await page.locator('.window').boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual(editor.y);
  await button(page, 'Your maps…').click();
  await expect(page.locator('.notice')).toBeHidden();
  await dropFile(page, 'empty.map', '');
  await expect(page.locator('.notice')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Back').click();
  await expect(page.locator('.notice')).toBeHidden();
});

test('a gamepad can leave the editor', async ({ page }) => {
  await openEditor(page);
  await page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = {
      id: 'pad',
      index: 0,
      mapping: 'standard',
      connected: true,
      buttons,
      axes: [0, 0],
    };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
    await new Promise(requestAnimationFrame);
    buttons[1].pressed = true;
  });
  await expect(button(page, 'START')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Drags fingers from their points, by this many pixels to the right. */
  async function swipe(page: Page, points: { x: number; y: number }[], distance: number) {
    const session = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove', part: number) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ id, x: x + distance * part, y })),
      });
    await touch('touchStart', 0);
    for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', part);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('one finger paints, and two move a zoomed map', async ({ page }) => {
    await openEditor(page);
    const [from, to] = [await pointAt(page, 0, 2), await pointAt(page, 3, 2)];
    await swipe(page, [from], to.x - from.x);
    await choose(page, 'Evader');
    const point = await pointAt(page, 2, 0);
    await page.touchscreen.tap(point.x, point.y);
    const map = '1.e.. ..... ++++. ....d';
    await expectMap(page, map);

    await button(page, 'Zoom in').click();
    const finger = await pointAt(page, 2, 0);
    await swipe(page, [finger, { ...finger, y: finger.y + 90 }], -150);
    const viewport = page.locator('.bomb-editor-viewport');
    await expect.poll(() => viewport.evaluate((element) => element.scrollLeft)).toBeGreaterThan(50);
    await expectMap(page, map);
  });
});

const LAYOUTS = [
  [
    'a desktop, in English',
    DESKTOP,
    'Place start 1',
    ['Rules…', 'Import or export…', 'Your maps…'],
  ],
  [
    'a phone, in Polish',
    { ...PHONE, ...POLISH },
    'Postaw start 1',
    ['Zasady…', 'Import i eksport…', 'Twoje mapy…'],
  ],
] as const;

for (const [name, device, fault, dialogs] of LAYOUTS) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('the editor and its dialogs fit and are accessible', async ({ page }) => {
      const { data } = JSON.parse(golden('bomberman-editor-v1.json'));
      await seedStore(page, STORE, {
        ...data,
        draft: { map: ['...', '.d.', '...'], mode: 'classic' },
      });
      await openApp(page, 'bomberman/editor');
      await expect(status(page)).toContainText(fault);
      await expectNoOverflow(page);
      await expectAccessible(page);
      for (const dialog of dialogs) {
        await button(page, dialog).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoOverflow(page);
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
    });
  });
}
