import type { Locator, Page } from '@playwright/test';
import { freezeClock, openApp } from './app.fixture.ts';

/** The longest frame that the game catches up with is 250 ms, and WebGL in software is slow. */
const FEWEST_FRAMES_A_SECOND = 4.2;

/** Opens Bomberman with time standing still, on a display with this many frames a second. */
export async function openBomberman(page: Page, path = '', rate = FEWEST_FRAMES_A_SECOND) {
  await freezeClock(page);
  await page.addInitScript((frameMs) => {
    window.requestAnimationFrame = (callback) => {
      const wait = Math.ceil(frameMs - (performance.now() % frameMs));
      return window.setTimeout(() => callback(performance.now()), wait);
    };
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, 1000 / rate);
  await openApp(page, `bomberman/${path}`);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export function counters(page: Page): Locator {
  return page.locator('.bomb-counter');
}

/** Plays words such as `+KeyD` (press), `-KeyD` (let go), `Space` (tap) and `250` (milliseconds). */
export async function playKeys(page: Page, script: string): Promise<void> {
  for (const word of script.trim().split(/\s+/)) {
    if (/^\d+$/.test(word)) await page.clock.runFor(Number(word));
    else if (word.startsWith('+')) await page.keyboard.down(word.slice(1));
    else if (word.startsWith('-')) await page.keyboard.up(word.slice(1));
    else await page.keyboard.press(word);
  }
}
