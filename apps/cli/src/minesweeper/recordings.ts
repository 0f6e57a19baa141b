/**
 * Another program's recording as a replay, or `undefined` if the file is no such recording.
 * A recording that is damaged throws a `GameError`.
 */
export function importRecording(_bytes: Uint8Array, _path: string): object | undefined {
  return undefined;
}
