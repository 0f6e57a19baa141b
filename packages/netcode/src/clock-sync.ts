// Cristian's algorithm with NTP's clock filter: from the times of recent pings, it estimates the
// server's clock by the quickest of them, which was the least delayed in either direction.

const SAMPLES = 8;

export interface ClockSync {
  /** A ping left at `sentMs`, was answered at `serverMs`, and came back at `nowMs`. */
  addSample(sentMs: number, serverMs: number, nowMs: number): void;
  /** The server's clock at a time of this one. Before the first sample, the two are the same. */
  toServerMs(nowMs: number): number;
  /** The median of recent round trips. */
  readonly roundTripMs: number | undefined;
}

export function createClockSync(): ClockSync {
  const recent: { roundTripMs: number; offsetMs: number }[] = [];
  let quickestFirst = recent;
  return {
    addSample(sentMs, serverMs, nowMs) {
      recent.push({ roundTripMs: nowMs - sentMs, offsetMs: serverMs - (sentMs + nowMs) / 2 });
      if (recent.length > SAMPLES) recent.shift();
      quickestFirst = [...recent].sort((a, b) => a.roundTripMs - b.roundTripMs);
    },
    toServerMs: (nowMs) => nowMs + (quickestFirst[0]?.offsetMs ?? 0),
    get roundTripMs() {
      return quickestFirst[recent.length >> 1]?.roundTripMs;
    },
  };
}
