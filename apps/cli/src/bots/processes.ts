// Workers start the bots' programs. The main thread keeps a list, so that none outlives the run.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { BroadcastChannel } from 'node:worker_threads';

const CHANNEL = 'games: processes';
const GRACE_MS = 1000;
const IS_WINDOWS = process.platform === 'win32';

type Notice = { started: number } | { ended: number } | 'finish';

/** Starts a shell command in a process group of its own, which ends when the command does. */
export function startProcess(command: string): ChildProcessWithoutNullStreams {
  const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
  const { pid } = child;
  if (pid === undefined) return child;
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ started: pid } satisfies Notice);
  listen(channel, (notice) => notice === 'finish' && child.stdin.end());
  child.on('exit', () => {
    if (!IS_WINDOWS) killProcess(pid);
    channel.postMessage({ ended: pid } satisfies Notice);
    channel.close();
  });
  return child;
}

/** Ends a process that `startProcess` started, and all that it started in turn. */
export function killProcess(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** For the main thread. Returns how to close every program's input, and kill those that stay. */
export function superviseProcesses(): () => Promise<void> {
  const channel = new BroadcastChannel(CHANNEL);
  const running = new Set<number>();
  let onEmpty = (): void => {};
  listen(channel, (notice) => {
    if (notice === 'finish') return;
    if ('started' in notice) running.add(notice.started);
    else running.delete(notice.ended);
    if (running.size === 0) onEmpty();
  });
  const killAll = (): void => running.forEach(killProcess);
  process.on('exit', killAll);

  return async () => {
    channel.postMessage('finish' satisfies Notice);
    if (running.size > 0) {
      await new Promise<void>((resolve) => {
        onEmpty = resolve;
        setTimeout(resolve, GRACE_MS).unref();
      });
    }
    channel.unref();
  };
}

function listen(channel: BroadcastChannel, listener: (notice: Notice) => void): void {
  channel.onmessage = (event) => listener((event as { data: Notice }).data);
}
