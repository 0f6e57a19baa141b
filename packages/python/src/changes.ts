// Delta encoding for a batch's observations. A step changes few of their bytes, and finding those
// costs less than piping them all to another core. `games_env/_changes.py` applies the changes.

/**
 * Each call gives what has changed in `bytes` since the last: the number of changed 32-bit words,
 * their indices, their values, and the bytes after the last whole word. At first all count as 0.
 */
export function trackChanges(bytes: Uint8Array): () => NodeJS.ArrayBufferView[] {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4));
  const tail = bytes.subarray(words.byteLength);
  const sent = new Int32Array(words.length);
  const indices = new Int32Array(words.length);
  const values = new Int32Array(words.length);
  return () => {
    let count = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as number;
      if (word === sent[index]) continue;
      sent[index] = values[count] = word;
      indices[count++] = index;
    }
    return [Int32Array.of(count), indices.subarray(0, count), values.subarray(0, count), tail];
  };
}
