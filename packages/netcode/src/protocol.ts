// What all messages share: the version, the error for a bad one, and JSON as bytes.

import * as v from 'valibot';

/** Raised whenever a message or a game's rules change, so that an old client is told to reload. */
export const PROTOCOL_VERSION = 1;

/** The other side sent what no honest one does. End that connection; nothing else is harmed. */
export class ProtocolError extends Error {
  override readonly name = 'ProtocolError';
  readonly code: 'bad-message' | 'not-your-seat';

  constructor(code: ProtocolError['code'], message: string) {
    super(message);
    this.code = code;
  }
}

// Every host has these two, but only the DOM's and Node's typings name them.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** Throws a `ProtocolError` unless the bytes are JSON that fits the schema. */
export function decodeJson<S extends v.GenericSchema>(
  schema: S,
  bytes: Uint8Array,
): v.InferOutput<S> {
  const text = new TextDecoder().decode(bytes);
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (!result.success) throw new ProtocolError('bad-message', v.summarize(result.issues));
  return result.output;
}
