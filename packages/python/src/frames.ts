// Frames on standard input and output: a kind and a length, as 32-bit words in the machine's byte
// order, then that many bytes. `games_env/_node.py` is the other end.

import { readSync, writevSync } from 'node:fs';

/** Arbitrary words, so that the other end can tell a frame from stray output. */
export enum Kind {
  Json = 0x6a736f6e,
  Arrays = 0x61727273,
  Error = 0x6572726f,
}

const [STDIN, STDOUT] = [0, 1];
const header = new Uint32Array(2);

/** The process ends with its input, and so it cannot outlive its parent. */
function fill(target: NodeJS.ArrayBufferView): void {
  for (let filled = 0; filled < target.byteLength; ) {
    const count = readSync(STDIN, target, filled, target.byteLength - filled, null);
    if (count === 0) process.exit(0);
    filled += count;
  }
}

let numbers = new Float64Array(0);

/** An `Arrays` frame holds actions. Their array is overwritten by the next such frame. */
export function readFrame(): unknown {
  fill(header);
  const [kind, length = 0] = header;
  if (kind === Kind.Arrays) {
    if (numbers.byteLength !== length) numbers = new Float64Array(new ArrayBuffer(length));
    fill(numbers);
    return numbers;
  }
  const bytes = Buffer.alloc(length);
  fill(bytes);
  return JSON.parse(bytes.toString());
}

export function writeFrame(kind: Kind, parts: readonly NodeJS.ArrayBufferView[]): void {
  header[0] = kind;
  header[1] = parts.reduce((length, part) => length + part.byteLength, 0);
  writevSync(STDOUT, [header, ...parts]);
}

export function writeJson(value: unknown, kind = Kind.Json): void {
  writeFrame(kind, [Buffer.from(JSON.stringify(value))]);
}
