import type { Page } from '@playwright/test';
import { expect, PHONE, readList, readStore, test } from './app.fixture.ts';
import {
  button,
  clearPond,
  heading,
  openBomberman,
  POND_RESULT,
  savedGame,
  screenIsShown,
  seedBattle,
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

  async function touchScreen(page: Page) {
    const screen = await page.context().newCDPSession(page);
    return (type: string, ...points: object[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ id, ...point })),
      });
  }

  async function middleOf(page: Page, name: string) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  test('Pause and Resume work while a thumb stays on the pad, which then steers on', async ({
    page,
  }) => {
    await openBomberman(page, 'new?seed=pond');
    await button(page, 'START').tap();
    const { R } = await findControls(page);
    const touch = await touchScreen(page);
    await touch('touchStart', R);
    for (const [wait, name] of [
      [100, 'Pause'],
      [0, 'Resume'],
      [1850, 'Pause'],
    ]) {
      await page.clock.runFor(wait);
      const finger = { ...(await middleOf(page, name)), id: 1 };
      await touch('touchStart', R, finger);
      await touch('touchEnd', finger);
      await expect(heading(page, 'PAUSED')).toBeVisible({ visible: name === 'Pause' });
    }
    expect((await savedGame(page)).view()).toMatchObject({ tick: 27, players: [{ x: 3 }] });
  });

  test('taps that go on as a round ends press nothing on its scoreboard', async ({ page }) => {
    await seedBattle(page, { seats: ['person', 'person'], bombers: [0], ticks: 170 });
    await openBomberman(page, 'play/battle');
    await button(page, 'Resume').tap();
    await page.clock.runFor(3200);
    const { x, y } = await middleOf(page, 'Next round');
    for (const wait of [400, 400, 400, 900]) {
      await page.touchscreen.tap(x, y);
      await page.clock.runFor(wait);
    }
    await expect(heading(page, 'Frog wins the round!')).toBeVisible();
    await page.touchscreen.tap(x, y);
    await expect(page.getByText('Get ready!')).toBeVisible();
  });

  test('level 1 is cleared by touch, to the same digest as by keys', {
    tag: ['@main', '@chromium'],
  }, async ({ page }) => {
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
    const touch = await touchScreen(page);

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

  /** Shows the page one gamepad in this state, or none, for a frame. */
  async function setPad(
    page: Page,
    state: { button?: number; axes?: number[]; mapping?: string } | null,
  ) {
    await page.evaluate((pad) => {
      const wasPlugged = navigator.getGamepads().some(Boolean);
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: index === pad?.button,
      }));
      const gamepad = pad && {
        index: 1,
        id: 'Test pad',
        connected: true,
        mapping: 'standard',
        axes: [0, 0],
        ...pad,
        buttons,
      };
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
    await press(page, 'A');
    await page.clock.runFor(1500);
    await press(page, 'A');
    await setPad(page, null);
    await expect(heading(page, 'PAUSED')).toBeVisible();
    expect((await savedGame(page)).view().bombs).toHaveLength(1);
  });

  test('its bomb button leaves a result on screen, and it answers questions', async ({ page }) => {
    await seedBattle(page, { seats: ['person', 'person'], bombers: [0], ticks: 170 });
    await openBomberman(page, 'play/battle');
    await setPad(page, {});
    await press(page, ...Array(10).fill('A'));
    await expect(heading(page, 'Frog wins the round!')).toBeVisible();
    await page.clock.runFor(800);
    await press(page, 'A', 'start', 'down', 'down', 'A');
    await expect(page.getByText('“Battle · Round 2 · 0–1” is unfinished')).toBeVisible();
    await press(page, 'B');
    await expect(page.getByRole('dialog')).toBeHidden();
    await press(page, 'A', 'down', 'down', 'left', 'left');
    await expect(button(page, 'Keep and restart')).toBeFocused();
    await press(page, 'A');
    await expect.poll(() => readList(page, 'bomberman.games')).toHaveLength(2);
  });

  test('one with no standard layout walks by its hat, and a trigger is bound to the bomb', async ({
    page,
  }) => {
    const show = (moved = {}) =>
      setPad(page, { mapping: '', axes: Object.assign([0, 0, 0, 0, 0, 0, 0, 0, 0, 1.29], moved) });
    await openBomberman(page, 'new?seed=pond');
    await button(page, 'Settings').click();
    for (const moved of [{}, { 9: -1 }, {}]) await show(moved);
    await button(page, 'Gamepad 1, Bomb: Button 0, Button 2').click();
    // A trigger reads 0 until it first moves, and from then on rests at -1.
    for (const value of [-0.8, 1, -1]) await show({ 5: value });
    await expect(button(page, 'Gamepad 1, Bomb: Axis 5 +')).toBeVisible();
    expect(await readStore(page, 'bomberman.pads')).toMatchObject([{ id: 'Test pad' }]);

    await button(page, 'Back').click();
    await button(page, 'START').click();
    for (const moved of [{ 5: 1 }, { 5: -1, 9: 0.14 }, { 5: -1 }]) await show(moved);
    await button(page, 'Pause').click();
    const { players, bombs } = (await savedGame(page)).view();
    expect([players[0].y > 1, bombs.length]).toEqual([true, 1]);
  });

  test('it chooses teams, rules and an arena, and B sets off a remote bomb', async ({ page }) => {
    const options = { rules: { lives: 3 }, carry: [{ remote: true }] };
    await seedBattle(page, { seats: ['person', 'easy'], options, bombers: [0], ticks: 10 });
    await openBomberman(page, 'play/battle');
    await setPad(page, {});
    await press(page, 'A');
    await page.clock.runFor(1500);
    await press(page, 'B', 'start');
    expect((await savedGame(page, 'battle')).view().players[0].lives).toBe(2);

    await button(page, 'Change players').click();
    await page.getByLabel('Teams').focus();
    await press(page, 'A', 'right', 'right', 'A', ...Array(5).fill('down'), 'right', 'A');
    expect(await readStore(page, 'bomberman.lobby')).toMatchObject({
      inTeams: true,
      ruleSet: 'party',
      arena: expect.any(String),
    });
  });

  test('it scrolls the help', async ({ page }) => {
    await openBomberman(page, 'help');
    await setPad(page, {});
    await press(page, 'down', 'down', 'down');
    expect(await page.locator('.bomb-overlay').evaluate((one) => one.scrollTop)).toBeGreaterThan(
      200,
    );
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
