// Script time for each frame of a battle between a person and hard bots: three under the classic
// rules, and seven under the party rules.

import type { Browser, Page } from '@playwright/test';
import { percentile, report } from '../measure.ts';
import { withApp } from './browser.ts';
import { type ScriptCost, traceScript } from './trace.ts';

const FRAMES = 2400;
const WALK = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];
const FRAMES_IN_A_WALK = 30;
const COUNTDOWN_FRAMES = 90;

declare const window: Window & { frame: number };

/** Makes each frame 1/60 s to the page, as on a machine whose graphics keep up. Runs in the page. */
function steadyClock(): void {
  const request = window.requestAnimationFrame.bind(window);
  let latest = 0;
  window.frame = 0;
  performance.now = () => (window.frame * 1000) / 60;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: performance.now });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== latest) window.frame++;
      latest = time;
      callback(performance.now());
    });
}

/** Waits for that many frames, and says whether the round is still on. */
function playFrames(page: Page, count: number): Promise<boolean> {
  return page.evaluate(async (frames) => {
    const until = window.frame + frames;
    while (window.frame < until && !document.querySelector('.bomb-panel')) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return !document.querySelector('.bomb-panel');
  }, count);
}

/** The person walks about and drops no bomb, so as to stay in the round for as long as may be. */
async function playRound(page: Page, mostFrames: number): Promise<void> {
  for (let turn = 0; turn * FRAMES_IN_A_WALK < mostFrames; turn++) {
    const key = WALK[turn % WALK.length] ?? '';
    await page.keyboard.down(key);
    const isOn = await playFrames(page, FRAMES_IN_A_WALK);
    await page.keyboard.up(key);
    if (!isOn) return;
  }
}

async function measure(browser: Browser, url: string, bots: number, rules: string): Promise<void> {
  // Script time does not depend on the size, and drawing in software does.
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  await page.addInitScript(steadyClock);
  await page.goto(`${url}#/bomberman/battle`);
  for (let seat = 1; seat <= bots; seat++) {
    await page.locator('.bomb-seat select').nth(seat).selectOption('Bot: hard');
  }
  await page.getByLabel('Rules').selectOption(rules);

  const frames: ScriptCost[] = [];
  while (frames.length < FRAMES) {
    await page.getByRole('button', { name: /^(Start battle|Next round|Rematch)$/ }).click();
    await page.locator('.bomb-panel').waitFor({ state: 'detached' });
    await playFrames(page, COUNTDOWN_FRAMES);
    const play = (): Promise<void> => playRound(page, FRAMES - frames.length);
    frames.push(...(await traceScript(browser, page, 'FireAnimationFrame', play)));
  }

  const cpu = frames.map(({ cpuMs }) => cpuMs);
  const clock = frames.map(({ clockMs }) => clockMs);
  report(`frames of a battle with ${bots} hard bots, ${rules} rules`, String(frames.length));
  report('script a frame, median', percentile(cpu, 50), 'ms');
  report('script a frame, 99th percentile (target: under 4)', percentile(cpu, 99), 'ms');
  report('script a frame, longest', percentile(cpu, 100), 'ms');
  report(
    'the 99th percentile by the clock, which other load stretches',
    percentile(clock, 99),
    'ms',
  );
  await page.close();
}

await withApp(async (browser, url) => {
  await measure(browser, url, 3, 'Classic');
  await measure(browser, url, 7, 'Party');
});
