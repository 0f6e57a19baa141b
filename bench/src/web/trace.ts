import type { Browser, Page } from '@playwright/test';

/** The trace events in which a page's own code runs. They nest. */
const SCRIPT = /^(FireAnimationFrame|TimerFire|EventDispatch|FunctionCall|RunMicrotasks)$/;

/** Times are in microseconds; `tdur` is the thread's processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface ScriptCost {
  cpuMs: number;
  clockMs: number;
}

/**
 * The page's script time during `work`, from each `boundary` to the next: a frame, or a call of
 * `console.timeStamp()`.
 */
export async function traceScript(
  browser: Browser,
  page: Page,
  boundary: 'FireAnimationFrame' | 'TimeStamp',
  work: () => Promise<void>,
): Promise<ScriptCost[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = all.find(({ name }) => name === boundary);
  const events = all
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));

  const costs: ScriptCost[] = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === boundary) costs.push({ cpuMs: 0, clockMs: 0 });
    const cost = costs.at(-1);
    if (!cost || !SCRIPT.test(name) || ts < countedUntil) continue;
    cost.cpuMs += tdur / 1000;
    cost.clockMs += dur / 1000;
    countedUntil = ts + dur;
  }
  return costs;
}
