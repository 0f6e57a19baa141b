// A child process that answers each message with one line of output, within a time limit.

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import split from 'split2';
import { quote } from '../io/text.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';
import {
  EXIT_GRACE_MS,
  HAS_PROCESS_GROUPS,
  killGroup,
  reportProcess,
  writeToStderr,
} from './processes.ts';

const KEPT_STDERR = 400;

/** What a shell exits with when it cannot run the command, or cannot find it. */
const NOT_RUNNABLE = [126, 127];

export class ProcessFailure extends Error {
  constructor(
    message: string,
    readonly kind: 'timeout' | 'not-runnable' | 'other' = 'other',
  ) {
    super(message);
  }
}

export interface Launch {
  command: string;
  /** If given, `command` is a program's path, and no shell is used. */
  args?: string[];
  /** This process's own, unless given. */
  env?: NodeJS.ProcessEnv;
  /** Gets what the program prints on stderr, which is otherwise passed on. */
  log?(text: string): void;
}

/** Runs a command in a process group of its own. Its first failure ends the whole group. */
export class LineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  #waiting: { resolve(line: string): void; reject(failure: ProcessFailure): void } | undefined;
  #failure: ProcessFailure | undefined;
  #stderr = '';

  constructor({ command, args, env, log = writeToStderr }: Launch) {
    const settings = { env, shell: !args, detached: HAS_PROCESS_GROUPS, windowsHide: true };
    this.#child = spawn(command, args ?? [], settings)
      .on('exit', () => HAS_PROCESS_GROUPS && killGroup(this.#child.pid as number))
      .on('error', (error) => this.fail(new ProcessFailure(`it did not start: ${error.message}`)))
      .on('close', (status, signal) => this.#onClose(status, signal));
    reportProcess(this.#child, true);
    // A write to a program that has gone fails, but its exit says more.
    this.#child.stdin.on('error', () => {});
    this.#child.stdout
      .pipe(split('\n', { maxLength: MAX_LINE_LENGTH }))
      .on('data', (line: string) => this.#onLine(line.trim()))
      .on('error', () => {
        this.fail(new ProcessFailure(`its answer is over ${MAX_LINE_LENGTH} characters long`));
      });
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      log(text);
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
  }

  get failure(): ProcessFailure | undefined {
    return this.#failure;
  }

  async exchange(message: string, timeoutMs: number): Promise<string> {
    if (this.#failure) throw this.#failure;
    const timer = setTimeout(() => {
      // An answer that came while this thread was busy or asleep is read first.
      setImmediate(() => {
        if (this.#waiting !== waiting) return;
        this.fail(new ProcessFailure(`it gave no answer within ${timeoutMs / 1000} s`, 'timeout'));
      });
    }, timeoutMs);
    const answer = new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    const waiting = this.#waiting;
    this.#child.stdin.write(message);
    return answer.finally(() => clearTimeout(timer));
  }

  /** Closes the program's input, and ends it unless it soon exits by itself. */
  async close(): Promise<void> {
    if (this.#failure) return;
    this.#child.stdin.end();
    const signal = AbortSignal.timeout(EXIT_GRACE_MS);
    await once(this.#child, 'close', { signal }).catch(() => this.stop());
  }

  stop(): void {
    this.fail(new ProcessFailure('it was stopped'));
  }

  /** Ends the program. Returns its first failure, which is the one to report. */
  fail(failure: ProcessFailure): ProcessFailure {
    if (this.#failure) return this.#failure;
    this.#failure = failure;
    this.#waiting?.reject(failure);
    const { pid, exitCode, signalCode } = this.#child;
    if (pid !== undefined && exitCode === null && signalCode === null) killGroup(pid);
    return failure;
  }

  #onLine(line: string): void {
    if (line === '' || this.#failure) return;
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) waiting.resolve(line);
    // The previous line is checked first, since it may be the unexpected one of the two.
    else setImmediate(() => this.fail(new ProcessFailure(`it printed ${quote(line)} unasked`)));
  }

  #onClose(status: number | null, signal: string | null): void {
    const lastLine = this.#stderr.trim().split('\n').at(-1);
    const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
    const kind = NOT_RUNNABLE.includes(status ?? 0) ? 'not-runnable' : 'other';
    this.fail(new ProcessFailure(`it ${how}${lastLine ? `: ${lastLine}` : ''}`, kind));
  }
}
