// Keeps the solver's findings up to date with the position, and lets the player stop the work.

import type { Position } from '@games/minesweeper-core/solver';
import { useLayoutEffect, useState } from 'preact/hooks';
import { showFailure } from '../words/index.ts';
import type { Jobs } from './analysis.worker.ts';
import { JobQueue } from './job-queue.ts';
import type { Study } from './study.ts';

/** With more layouts than this, the deep search would hardly ever finish. */
const MAX_ENDGAME_LAYOUTS = 20_000;
/** The deep search waits for a gap in the edits. */
const DEEP_SEARCH_DELAY_MS = 300;

interface Progress {
  readonly position: Position;
  readonly study: Study | undefined;
  readonly stage: 'searching' | 'stopped' | 'done';
}

export interface StudyState {
  /** While `stage` is `counting`, these two are of an earlier position. */
  readonly study: Study | undefined;
  readonly studied: Position | undefined;
  readonly stage: 'counting' | Progress['stage'];
  stop(): void;
  restart(): void;
  /** A random layout that fits, unless the work is stopped first. */
  sampleLayout(): Promise<string[] | undefined>;
}

const createWorker = (): Worker =>
  new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });

// An edit ends the deep search's worker. The other one stays, with its code compiled.
const quick = new JobQueue<Jobs>(createWorker);
const deep = new JobQueue<Jobs>(createWorker);

export function useStudy(position: Position): StudyState {
  const [progress, setProgress] = useState<Progress>();
  const [attempt, setAttempt] = useState(0);
  const [work] = useState(() => ({ controller: new AbortController() }));
  const isCurrent = progress?.position === position;

  function stop(): void {
    work.controller.abort();
    quick.stop();
    setProgress((last) => ({
      position,
      study: last?.position === position ? last.study : undefined,
      stage: 'stopped',
    }));
  }

  useLayoutEffect(() => {
    const controller = new AbortController();
    work.controller = controller;
    investigate(position, controller.signal, setProgress).catch((error) => {
      showFailure(error);
      if (!controller.signal.aborted) stop();
    });
    return () => controller.abort();
  }, [position, attempt]);
  useLayoutEffect(() => () => quick.stop(), []);

  return {
    study: progress?.study,
    studied: progress?.position,
    stage: isCurrent ? progress.stage : 'counting',
    stop,
    restart() {
      setProgress(undefined);
      setAttempt(attempt + 1);
    },
    sampleLayout: () => quick.run('layout', position, work.controller.signal),
  };
}

async function investigate(
  position: Position,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<void> {
  const study = await quick.run('study', position, signal);
  if (!study) return;
  const { winChance, layouts } = 'ranking' in study ? study.ranking : { winChance: 0, layouts: 0 };
  const searches = winChance === null && layouts !== null && layouts <= MAX_ENDGAME_LAYOUTS;
  report({ position, study, stage: searches ? 'searching' : 'done' });
  if (!searches) return;

  await new Promise((resolve) => setTimeout(resolve, DEEP_SEARCH_DELAY_MS));
  if (signal.aborted) return;
  signal.addEventListener('abort', () => deep.stop());
  const ranking = await deep.run('endgame', position, signal);
  if (ranking) report({ position, study: { ...study, ranking }, stage: 'done' });
}
