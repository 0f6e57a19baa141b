import { readFileSync } from 'node:fs';
import { type BombermanOptions, createBomberman, loadBomberman } from '@games/bomberman-core';
import type { Locator, Page } from '@playwright/test';
import { expect, freezeClock, openApp, readList, seedStore } from './app.fixture.ts';

/** The longest frame that the game catches up with is 250 ms, and WebGL in software is slow. */
const FEWEST_FRAMES_A_SECOND = 4.2;

/** Opens Bomberman with time standing still, on a display with this many frames a second. */
export async function openBomberman(page: Page, path = '', rate = FEWEST_FRAMES_A_SECOND) {
  await freezeClock(page);
  await page.context().addInitScript((frameMs) => {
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

/** A screen comes a moment after the press that asks for it, and a key sent sooner would miss it. */
export async function screenIsShown(page: Page): Promise<void> {
  await expect(page.locator('main[aria-busy="false"]')).toBeAttached();
}

/** Plays words such as `+KeyD` (press), `-KeyD` (let go), `Space` (tap) and `250` (milliseconds). */
export async function playKeys(page: Page, script: string): Promise<void> {
  await screenIsShown(page);
  for (const word of script.trim().split(/\s+/)) {
    if (/^\d+$/.test(word)) await page.clock.runFor(Number(word));
    else if (word.startsWith('+')) await page.keyboard.down(word.slice(1));
    else if (word.startsWith('-')) await page.keyboard.up(word.slice(1));
    else await page.keyboard.press(word);
  }
}

/** Level 1 of the seed `pond`, a quarter of a second a word. `b` drops a bomb, `.` waits. */
const POND_ROUTE =
  'D R D bU . U . R L . R U . . U R D D bU U L L L R R L D U L U L bR R D D R R . R R U U R .';

/** What the engine alone makes of that route. */
export const POND_RESULT = { steps: 646, digest: '453579c8176e7190' };

export async function clearPond(page: Page, tap: (letter: string) => Promise<void>) {
  await screenIsShown(page);
  for (const word of POND_ROUTE.split(' ')) {
    for (const letter of word.replace('.', '')) await tap(letter);
    await page.clock.runFor(250);
  }
  await page.clock.runFor(1500);
}

/** The replay that the page last saved, which it does at every pause and at the end. */
export async function savedReplay(page: Page, kind = 'campaign') {
  return (await readList(page, 'bomberman.games')).find(({ match }) => match.kind === kind).replay;
}

export async function savedGame(page: Page, kind = 'campaign') {
  return loadBomberman(await savedReplay(page, kind));
}

/** Presses Resume, and waits out the countdown. */
export async function resume(page: Page): Promise<void> {
  await button(page, 'Resume').click();
  await playKeys(page, '1500');
}

/** Fills storage with the saved sample: a campaign at level 2, a battle, and a lost own map. */
export async function seedSampleSaves(page: Page): Promise<void> {
  const file = new URL('../golden/bomberman-saves.json', import.meta.url);
  const saves: Record<string, { data: unknown }> = JSON.parse(readFileSync(file, 'utf8'));
  for (const [key, { data }] of Object.entries(saves)) await seedStore(page, key, data);
}

interface SavedBattle {
  seats: string[];
  options?: BombermanOptions;
  /** Seats that drop a bomb in the first tick. */
  bombers?: number[];
  ticks: number;
}

/** Saves a first round, to three wins, after some ticks in which nobody has moved. */
export async function seedBattle(page: Page, { seats, options, bombers, ticks }: SavedBattle) {
  const game = createBomberman({ mode: 'battle', players: seats.length, seed: 'cup', ...options });
  game.step(
    seats.map((_, seat) => ({ bomb: bombers?.includes(seat) })),
    ticks,
  );
  const wins = seats.map(() => 0);
  const match = { kind: 'battle', seats, practice: false, firstTo: 3, round: 1, wins, seed: 'cup' };
  await seedStore(page, 'bomberman.battle', { match, replay: game.toReplay(), unfinished: true });
}
