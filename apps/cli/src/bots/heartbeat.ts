// A worker that is stuck in a bot cannot say so. It notes each call in memory that it shares with
// the main thread, which sees when the notes stop, and where.

enum Field {
  /** Goes up when a call begins and when it ends, so it is odd while a bot has control. */
  Beats,
  Index,
  Call,
  Count,
}

export type Heartbeat = Int32Array;

/** A call to a module: its game, and how many calls that game had made before it. */
export interface Call {
  index: number;
  call: number;
}

export function createHeartbeat(): Heartbeat {
  return new Int32Array(new SharedArrayBuffer(Field.Count * Int32Array.BYTES_PER_ELEMENT));
}

export function beginCall(heartbeat: Heartbeat, index: number, call: number): void {
  heartbeat[Field.Index] = index;
  heartbeat[Field.Call] = call;
  Atomics.add(heartbeat, Field.Beats, 1);
}

export function endCall(heartbeat: Heartbeat): void {
  Atomics.add(heartbeat, Field.Beats, 1);
}

export function lastCall(heartbeat: Heartbeat): Call | undefined {
  if (Atomics.load(heartbeat, Field.Beats) === 0) return undefined;
  return { index: Atomics.load(heartbeat, Field.Index), call: Atomics.load(heartbeat, Field.Call) };
}

export interface Patience {
  inCallMs: number;
  betweenCallsMs: number;
}

/** Calls `onStop` once the beats have stopped for too long. Returns how to end the watch. */
export function watch(heartbeat: Heartbeat, patience: Patience, onStop: () => void): () => void {
  const intervalMs = Math.min(100, patience.inCallMs / 4);
  let seen = 0;
  let silentMs = 0;
  const timer = setInterval(() => {
    const beats = Atomics.load(heartbeat, Field.Beats);
    // Counting looks, not reading the clock, forgives the time that a machine spent asleep.
    silentMs = beats === seen ? silentMs + intervalMs : 0;
    seen = beats;
    if (silentMs >= (beats % 2 === 0 ? patience.betweenCallsMs : patience.inCallMs)) onStop();
  }, intervalMs);
  return () => clearInterval(timer);
}
