import type { Page } from '@playwright/test';
import { expect, PHONE, readStore, test } from './app.fixture.ts';
import {
  button,
  clearPond,
  heading,
  openBomberman,
  POND_RESULT,
  savedGame,
  screenIsShown,
} from './bomberman.fixture.ts';

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  async function findControls(page: Page) {
    const pad = await page.getByRole('img', { name: 'Direction pad' }).boundingBox();
    const bomb = await button(page, 'Drop a bomb').boundingBox();
    if (!pad || !bomb) throw new Error('the touch controls are hidden');
    const onPad = (x: number, y: number) => ({
      x: pad.x + pad.width * x,
      y: pad.y + pad.height * y,
    });
    const b = { x: bomb.x + bomb.width / 2, y: bomb.y + bomb.height / 2 };
    return {
      U: onPad(0.5, 0.15),
      D: onPad(0.5, 0.85),
      L: onPad(0.15, 0.5),
      R: onPad(0.85, 0.5),
      b,
    };
  }

  test('level 1 is cleared by touch, to the same digest as by keys', async ({ page }) => {
    await openBomberman(page, 'new?seed=pond');
    await button(page, 'START').tap();
    const spots: Record<string, { x: number; y: number }> = await findControls(page);
    await clearPond(page, (letter) => page.touchscreen.tap(spots[letter].x, spots[letter].y));
    await expect(heading(page, 'LEVEL CLEARED')).toBeVisible();
    expect((await savedGame(page)).digest()).toBe(POND_RESULT.digest);
  });

  test('one thumb slides round the pad while the other drops a bomb', async ({ page }) => {
    await openBomberman(page, 'new?seed=pond');
    await button(page, 'START').tap();
    const { D, R, b } = await findControls(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: (typeof b)[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });

    await touch('touchStart', D);
    await page.clock.runFor(450);
    await touch('touchMove', R);
    await expect(page.locator('[data-held="true"]')).toHaveAttribute('data-direction', 'right');
    await touch('touchStart', R, b);
    await page.clock.runFor(100);
    await touch('touchEnd');
    await page.clock.runFor(700);
    await button(page, 'Pause').tap();
    expect((await savedGame(page)).view()).toMatchObject({
      players: [{ x: 2, y: 3 }],
      bombs: [{ x: 1, y: 3 }],
    });
  });
});

test.describe('with a gamepad', () => {
  test.use({ viewport: { width: 800, height: 500 } });

  const BUTTONS = { A: 0, B: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

  /** Shows the page one standard gamepad in this state, or none, for a frame. */
  async function setPad(page: Page, state: { button?: number; axes?: number[] } | null) {
    await page.evaluate((pad) => {
      const wasPlugged = navigator.getGamepads().some(Boolean);
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: index === pad?.button,
      }));
      const gamepad = pad && { index: 1, connected: true, buttons, axes: pad.axes ?? [0, 0] };
      navigator.getGamepads = () => [null, gamepad as unknown as Gamepad];
      if (wasPlugged !== !!pad)
        dispatchEvent(new Event(pad ? 'gamepadconnected' : 'gamepaddisconnected'));
    }, state);
    await page.clock.runFor(240);
    await screenIsShown(page);
  }

  async function press(page: Page, ...names: (keyof typeof BUTTONS)[]) {
    for (const name of names) {
      await setPad(page, { button: BUTTONS[name] });
      await setPad(page, {});
    }
  }

  test('it starts a game, plays, pauses and works the settings', async ({ page }) => {
    await openBomberman(page, 'new?seed=pond');
    await setPad(page, {});
    await press(page, 'A', 'down');
    await setPad(page, { axes: [0.2, 0.9] });
    await press(page, 'start');
    await expect(heading(page, 'PAUSED')).toBeVisible();
    const walked = (await savedGame(page)).view();
    expect(walked).toMatchObject({ players: [{ x: 1 }], bombs: [] });
    expect(walked.players[0].y).toBeGreaterThanOrEqual(3);

    await press(page, 'down', 'A', 'down', 'right', 'down', 'A', 'B');
    expect(await readStore(page, 'bomberman.settings')).toMatchObject({ volume: 70, muted: true });
    await press(page, 'A', 'A');
    await setPad(page, null);
    await expect(heading(page, 'PAUSED')).toBeVisible();
    expect((await savedGame(page)).view().bombs).toHaveLength(1);
  });

  test('plugged in at the lobby, it seats a third person', async ({ page }) => {
    await openBomberman(page, 'battle');
    for (const seat of ['Frog', 'Rabbit']) await page.getByLabel(seat).selectOption('Person');
    await expect(page.getByText('Needs a gamepad')).toBeVisible();
    await expect(button(page, 'Start battle')).toBeDisabled();
    await setPad(page, {});
    await expect(page.getByRole('listitem').filter({ hasText: 'Rabbit' })).toContainText(
      'Gamepad 1',
    );
    await page.getByLabel('Rabbit').focus();
    await press(page, 'right', 'A');
    await expect(page.getByLabel('Robot')).toHaveValue('hard');
    await press(page, 'start');
    await page.clock.runFor(1500);
    await press(page, 'A', 'start');
    const { bombs } = (await savedGame(page, 'battle')).view();
    expect(bombs.map(({ owner }) => owner).filter((owner) => owner < 3)).toEqual([2]);
  });
});
