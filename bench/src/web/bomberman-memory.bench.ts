// What the page holds on to over many restarts, and switches between the two games.

import type { CDPSession, Page } from '@playwright/test';
import { report } from '../measure.ts';
import { withApp } from './browser.ts';

const WARM_UP = 10;
const ROUNDS = 50;

async function goTo(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

async function waitForBoard(page: Page, within: string): Promise<void> {
  await page.locator(`${within} canvas.stage:not([data-draws="0"])`).waitFor();
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Goes to Minesweeper and back, opens the saved campaign, and restarts it. */
async function playRound(page: Page): Promise<void> {
  await goTo(page, 'minesweeper/new?preset=hard');
  await page.getByRole('grid').waitFor();
  await waitForBoard(page, 'main');
  await goTo(page, 'bomberman');
  await press(page, 'Resume campaign');
  await waitForBoard(page, '[aria-label="Game"]');
  await press(page, 'Restart');
  await press(page, 'Delete and restart');
  await page.keyboard.press('Space');
  await press(page, 'Pause');
  await page.getByRole('heading', { name: 'PAUSED' }).waitFor();
}

/** The bytes of a heap snapshot that are compiled code, which grows as the same script warms up. */
async function weighCode(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields: string[] = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[type].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + type] === code) bytes += nodes[node + size];
  }
  return bytes;
}

async function measure(page: Page, session: CDPSession): Promise<Record<string, number>> {
  // The second collection frees what the first one's finalizers let go of.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const codeSize = await weighCode(session);
  return {
    'script heap: data, kB': Math.round((usedSize - codeSize) / 1024),
    'script heap: code, kB': Math.round(codeSize / 1024),
    'buffers, kB': Math.round(backingStorageSize / 1024),
    'textures on the GPU': Number(await page.locator('canvas.stage').getAttribute('data-textures')),
    'DOM nodes': nodes,
    'event listeners': jsEventListeners,
  };
}

await withApp(async (browser, url) => {
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.goto(`${url}#/bomberman`);
  await press(page, 'START');

  const samples: Record<string, number>[] = [];
  for (const rounds of [WARM_UP, ROUNDS / 2, ROUNDS / 2]) {
    for (let round = 0; round < rounds; round++) await playRound(page);
    samples.push(await measure(page, session));
  }
  for (const name of Object.keys(samples[0] ?? {})) {
    const values = samples.map((sample) => sample[name]).join(', ');
    report(`${name}, after 0, ${ROUNDS / 2} and ${ROUNDS} restarts and switches`, values);
  }
});
