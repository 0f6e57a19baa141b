// Script time for each frame of a battle between a person and three hard bots.

import type { Browser, Page } from '@playwright/test';
import { withApp } from './browser.ts';
import { percentile, report } from './measure.ts';

const FRAMES = 2400;
const FRAMES_BETWEEN_LOOKS = 30;
const COUNTDOWN_FRAMES = 90;

/** Every way in which a page's script gets to run. They can nest. */
const SCRIPT = /^(FireAnimationFrame|TimerFire|EventDispatch|FunctionCall|RunMicrotasks)$/;

/** Times are in microseconds. `tdur` is the thread's processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

interface FrameTime {
  cpuMs: number;
  clockMs: number;
}

declare const window: Window & { frame: number };

/** Makes each frame 1/60 s to the page, as on a machine whose graphics keep up. Runs in the page. */
function steadyClock(): void {
  const request = window.requestAnimationFrame.bind(window);
  let latest = 0;
  window.frame = 0;
  Object.defineProperty(performance, 'now', {
    value: (() => (window.frame * 1000) / 60).bind(null),
  });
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

/** All script from the start of one frame to the start of the next counts towards the first. */
function timeFrames(events: TraceEvent[]): FrameTime[] {
  const page = events.find(({ name }) => name === 'FireAnimationFrame');
  const script = events
    .filter(({ name, pid, tid }) => SCRIPT.test(name) && pid === page?.pid && tid === page.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: FrameTime[] = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of script) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    if (name === 'FireAnimationFrame') frames.push({ cpuMs: 0, clockMs: 0 });
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.cpuMs += tdur / 1000;
    frame.clockMs += dur / 1000;
  }
  return frames;
}

/** The person walks about and drops no bomb, so as to stay in the round for as long as may be. */
async function traceRound(browser: Browser, page: Page, most: number): Promise<FrameTime[]> {
  await playFrames(page, COUNTDOWN_FRAMES);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  const end = (await page.evaluate(() => window.frame)) + most;
  const keys = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];
  for (let turn = 0, isOn = true; isOn; turn++) {
    const key = keys[turn % keys.length] ?? '';
    await page.keyboard.down(key);
    isOn = await playFrames(page, FRAMES_BETWEEN_LOOKS);
    await page.keyboard.up(key);
    isOn &&= (await page.evaluate(() => window.frame)) < end;
  }
  return timeFrames(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
}

await withApp(async (browser, url) => {
  // Script time does not depend on the size, and drawing in software does.
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  await page.addInitScript(steadyClock);
  await page.goto(`${url}#/bomberman/battle`);
  for (const seat of ['Frog', 'Rabbit', 'Robot']) {
    await page.getByLabel(seat).selectOption('Bot: hard');
  }

  const frames: FrameTime[] = [];
  while (frames.length < FRAMES) {
    await page.getByRole('button', { name: /^(Start battle|Next round|Rematch)$/ }).click();
    await page.locator('.bomb-panel').waitFor({ state: 'detached' });
    frames.push(
      ...(await traceRound(browser, page, FRAMES - frames.length + FRAMES_BETWEEN_LOOKS)),
    );
  }

  const cpu = frames.map(({ cpuMs }) => cpuMs);
  const clock = frames.map(({ clockMs }) => clockMs);
  report('frames of a battle with three hard bots', String(frames.length));
  report('script a frame, median', percentile(cpu, 50), 'ms');
  report('script a frame, 99th percentile (target: under 4)', percentile(cpu, 99), 'ms');
  report('script a frame, longest', percentile(cpu, 100), 'ms');
  report(
    'the 99th percentile by the clock, which other load stretches',
    percentile(clock, 99),
    'ms',
  );
});
