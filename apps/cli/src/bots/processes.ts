// The processes that bots start. A worker thread reports them to its supervisor, which can end them
// even when that thread is stuck.

import { type ChildProcess, spawnSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { BroadcastChannel } from 'node:worker_threads';
import { writeFully } from '../io/system.ts';

const CHANNEL = 'games: processes';
const STDERR = 2;

/** How long a program has to exit by itself once its input is closed. */
export const EXIT_GRACE_MS = 1000;

/** Windows has none, and `taskkill` follows a process's children instead. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

type Notice = { pid: number; isRunning: boolean; isProgram: boolean } | 'finish';

/** For a worker. When the run is over, a program has its input closed, and some time to exit. */
export function reportProcess(child: ChildProcess, isProgram: boolean): void {
  const { pid } = child;
  if (pid === undefined) return;
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ pid, isRunning: true, isProgram } satisfies Notice);
  listen(channel, (notice) => isProgram && notice === 'finish' && child.stdin?.end());
  child.on('exit', () => {
    channel.postMessage({ pid, isRunning: false, isProgram } satisfies Notice);
    channel.close();
  });
}

/** For a worker with modules. A `detached` child leaves the group that ends with the supervisor. */
export function reportChildProcesses(): void {
  onChildProcess((child) => reportProcess(child, false));
}

/** The same for a module's own process, which has no supervisor. */
export function endChildProcessesOnExit(): void {
  const running = new Set<ChildProcess>();
  onChildProcess((child) => running.add(child.on('exit', () => running.delete(child))));
  process.on('exit', () => {
    for (const { pid } of running) killGroup(pid as number);
  });
}

function onChildProcess(listener: (child: ChildProcess) => void): void {
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => listener(child));
  });
}

/** For a supervisor. Returns the function that ends it, with every process that its bots started. */
export function superviseProcesses(): (graceMs?: number) => void {
  const channel = new BroadcastChannel(CHANNEL);
  const programs = new Set<number>();
  const others = new Set<number>();
  let isFinishing = false;
  const killAll = (): void => [...programs, ...others, process.pid].forEach(killGroup);
  listen(channel, (notice) => {
    if (notice === 'finish') return;
    (notice.isProgram ? programs : others)[notice.isRunning ? 'add' : 'delete'](notice.pid);
    if (isFinishing && programs.size === 0) killAll();
  });
  return (graceMs = 0) => {
    isFinishing = true;
    channel.postMessage('finish' satisfies Notice);
    // Even a delay of 0 lets the notices that are on their way arrive.
    setTimeout(killAll, programs.size > 0 ? graceMs : 0);
  };
}

/** Ends a process that leads a group, and all that it started. */
export function killGroup(pid: number): void {
  try {
    if (HAS_PROCESS_GROUPS) process.kill(-pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // It has ended already.
  }
}

/** Writes at once. A worker's own streams would lose what a bot printed just before it hung. */
export function writeToStderr(data: string | Uint8Array): void {
  writeFully(STDERR, data);
}

/** Keeps what modules print out of the command's own output. */
export function sendOutputToStderr(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (data: string | Uint8Array, ...rest: unknown[]): boolean => {
      writeToStderr(data);
      const done = rest.at(-1);
      if (typeof done === 'function') done();
      return true;
    };
  }
}

function listen(channel: BroadcastChannel, listener: (notice: Notice) => void): void {
  channel.onmessage = (event) => listener((event as { data: Notice }).data);
}
