import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { quote } from '../io/text.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';
import { killProcess, startProcess } from './processes.ts';
import { writeToStderr } from './stderr.ts';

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

/** A program that answers each line with one line. Its first failure ends it. */
export class LineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  #waiting: { resolve(line: string): void; reject(failure: ProcessFailure): void } | undefined;
  #failure: ProcessFailure | undefined;
  #stdout = '';
  #stderr = '';

  constructor(command: string) {
    this.#child = startProcess(command)
      .on('error', (error) => this.fail(new ProcessFailure(`it did not start: ${error.message}`)))
      .on('close', (status, signal) => this.#onClose(status, signal));
    // A write to a program that has gone fails, but its exit says more.
    this.#child.stdin.on('error', () => {});
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#onOutput(text));
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      writeToStderr(text);
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
  }

  get failure(): ProcessFailure | undefined {
    return this.#failure;
  }

  async exchange(line: string, timeoutMs: number): Promise<string> {
    if (this.#failure) throw this.#failure;
    const timer = setTimeout(() => {
      // An answer that came while this thread was busy or asleep is read first.
      setImmediate(() => {
        if (this.#waiting === waiting) this.fail(new ProcessFailure(tooSlow(timeoutMs), 'timeout'));
      });
    }, timeoutMs);
    const answer = new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    const waiting = this.#waiting;
    this.#child.stdin.write(`${line}\n`);
    return answer.finally(() => clearTimeout(timer));
  }

  /** Ends the program. Returns its first failure, which is the one to report. */
  fail(failure: ProcessFailure): ProcessFailure {
    if (this.#failure) return this.#failure;
    this.#failure = failure;
    this.#waiting?.reject(failure);
    const { pid, exitCode, signalCode } = this.#child;
    if (pid !== undefined && exitCode === null && signalCode === null) killProcess(pid);
    return failure;
  }

  #onOutput(text: string): void {
    if (this.#failure) return;
    const [first = '', ...others] = text.split('\n');
    this.#stdout += first;
    for (const next of others) {
      this.#onLine(this.#stdout.trim());
      this.#stdout = next;
    }
    if (this.#stdout.length > MAX_LINE_LENGTH) {
      this.fail(new ProcessFailure(`its answer is over ${MAX_LINE_LENGTH} characters long`));
    }
  }

  #onLine(line: string): void {
    if (line === '' || this.#failure) return;
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) waiting.resolve(line);
    // Judged after the answer before it, which may be the stray line of the two.
    else setImmediate(() => this.fail(new ProcessFailure(`it printed ${quote(line)} unasked`)));
  }

  #onClose(status: number | null, signal: string | null): void {
    const lastWords = this.#stderr.trim().split('\n').at(-1);
    const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
    const kind = NOT_RUNNABLE.includes(status ?? 0) ? 'not-runnable' : 'other';
    this.fail(new ProcessFailure(`it ${how}${lastWords ? `: ${lastWords}` : ''}`, kind));
  }
}

export function tooSlow(timeoutMs: number): string {
  return `it gave no answer within ${timeoutMs / 1000} s`;
}
