import { expect, type Locator, type Page } from '@playwright/test';
import { openApp } from './app.fixture.ts';

export type At = readonly [x: number, y: number];

/**
 * Once (4, 3) is opened it shows the rows of `OPENED`, and logic alone finishes it.
 * Its 3BV is 4: the opening, and (1, 0), (0, 1) and (0, 2) beside it.
 */
export const SMALL = ['*.*..', '.....', '.....', '*....'];
export const OPENED = ['###10', '#2110', '#1000', '#1000'];

const SYMBOLS: Record<string, string> = {
  covered: '#',
  'start here': 'S',
  flag: 'F',
  'question mark': '?',
  empty: '0',
  mine: '*',
  'exploded mine': 'X',
  'wrong flag': '!',
};

export async function openBoard(page: Page, board: string | string[] = SMALL) {
  const query = typeof board === 'string' ? board : `layout=${board.join('/')}`;
  await openApp(page, `minesweeper/new?${query}`);
  await expect(page.getByRole('grid')).toBeVisible();
}

/** The cell at a column and row of the screen, both from 0. */
export function cell(page: Page, [x, y]: At): Locator {
  return page.locator(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function counter(page: Page, name: 'opened' | 'mines' | 'time'): Locator {
  return page.locator(`[data-counter="${name}"] b`);
}

/** What the coach says. */
export function note(page: Page): Locator {
  return page.locator('main').getByRole('status');
}

/** What was last given to screen readers alone. */
export function spoken(page: Page): Locator {
  return page.locator('body [aria-live="polite"]').last();
}

export async function centreOf(page: Page, at: At) {
  const box = await cell(page, at).boundingBox();
  if (!box) throw new Error(`the cell at ${at} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function pointAt(page: Page, at: At) {
  const { x, y } = await centreOf(page, at);
  await page.mouse.move(x, y);
}

/** Unlike a locator's click it waits for no frame, so it also works under a frozen clock. */
export async function click(page: Page, at: At, button: 'left' | 'right' | 'middle' = 'left') {
  const { x, y } = await centreOf(page, at);
  await page.mouse.click(x, y, { button });
}

/** The board as its English labels tell it, in the characters of a view. */
export async function readBoard(page: Page): Promise<string[]> {
  const labels = await page
    .getByRole('grid')
    .getByRole('row')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((one) => one.ariaLabel ?? '')));
  const symbolOf = (label: string) => SYMBOLS[label.split(',')[0] ?? ''] ?? label[0];
  return labels.map((row) => row.map(symbolOf).join(''));
}

export async function expectBoard(page: Page, rows: string[]) {
  await expect.poll(() => readBoard(page)).toEqual(rows);
}

/** Finishes `SMALL` from `OPENED`. */
export async function finishSmall(page: Page) {
  for (const at of [
    [1, 0],
    [0, 1],
    [0, 2],
  ] as const)
    await click(page, at);
}

/** The colour that the screen shows at a spot of a cell, given in fractions of its side. */
export async function colourAt(page: Page, at: At, across = 0.14, down = 0.5): Promise<string> {
  const box = await cell(page, at).boundingBox();
  if (!box) throw new Error(`the cell at ${at} is not shown`);
  const [x, y] = [box.x + box.width * across, box.y + box.height * down].map(Math.floor) as [
    number,
    number,
  ];
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen?.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      const rgb = [...(pen?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
      return `#${rgb.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
    },
    [...png],
  );
}

/** Real touch input, with any number of fingers. Each call gives where all of them now are. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    points: { x: number; y: number }[],
    timestamp?: number,
  ) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points: { x: number; y: number }[]) => send('touchStart', points),
    move: (...points: { x: number; y: number }[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
    /** A press of `ms` that the page hears of only when it is over, as a busy page does. */
    async press(point: { x: number; y: number }, ms: number) {
      const now = Date.now() / 1000;
      await send('touchStart', [point], now - ms / 1000);
      await send('touchEnd', [], now);
    },
  };
}

export async function changeSettings(page: Page, change: () => Promise<unknown>) {
  await button(page, 'Settings').click();
  await change();
  await button(page, 'OK').click();
}
