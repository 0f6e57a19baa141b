import { analyze, type Position } from '@games/minesweeper-core/solver';
import type { Page } from '@playwright/test';
import { positionsOf } from '../bots/positions.ts';
import { percentile, report } from '../measure.ts';
import { withApp } from './browser.ts';

const EDITS = Number(process.env.EDITS ?? 200);
const WARM_UP = 10;

/** Resolves with the time from a key press until the page holds the new odds, hint and guesses. */
const WATCH_EDIT = `window.updated = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const panel = document.querySelector('[data-stage]');
  const observer = new MutationObserver(() => {
    if (panel.dataset.stage === 'counting') return;
    observer.disconnect();
    resolve(performance.now() - timeStamp);
  });
  observer.observe(panel, { attributes: true });
}, { once: true, capture: true })), 0`;

const positions = Array.from({ length: EDITS }, (_, game) =>
  positionsOf({ preset: 'hard', seed: `analysis ${game}` }),
).flat();
const guesses = positions.filter((position) => analyze(position).safe.length === 0);

await withApp(async (browser, url) => {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  await page.goto(`${url}#/minesweeper/analyse`);
  for (const position of spread(positions, WARM_UP)) await timeEdit(page, position);
  for (const [label, all, count] of [
    ['from play', positions, EDITS],
    ['that need a guess', guesses, EDITS / 2],
  ] as const) {
    const times: number[] = [];
    for (const position of spread(all, count)) times.push(await timeEdit(page, position));
    report(`30×16/99, ${count} positions ${label}: median`, percentile(times, 50), 'ms');
    report('the same, 95th percentile', percentile(times, 95), 'ms');
  }
});

function spread(all: readonly Position[], count: number): Position[] {
  return Array.from(
    { length: count },
    (_, index) => all[Math.floor((index * all.length) / count)] ?? [],
  ).flat();
}

/** Opens a position with its last number covered, and types that number in. */
async function timeEdit(page: Page, { rows, mines }: Position): Promise<number> {
  const text = rows.join('\n');
  const at = text.search(/\d\D*$/);
  const before = `mines: ${mines}\n${text.slice(0, at)}#${text.slice(at + 1)}`;
  const selector = `[aria-rowindex="${Math.floor(at / 31) + 1}"] > [aria-colindex="${(at % 31) + 1}"]`;
  // The page cannot run a named function from here, since tsx wraps those in a helper of its own.
  await page.evaluate(
    async ([content = '', wanted = '']) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'position.txt'));
      while (!document.querySelector('[data-stage]')) await new Promise(requestAnimationFrame);
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
      await new Promise((resolve) => setTimeout(resolve, 60));
      const isReady = '[data-stage]:not([data-stage=counting])';
      while (!document.querySelector(isReady) || !document.querySelector(wanted))
        await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>(wanted)?.focus();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    },
    [before, selector],
  );
  await page.evaluate(WATCH_EDIT);
  await page.keyboard.press(text.charAt(at));
  return page.evaluate('window.updated');
}
