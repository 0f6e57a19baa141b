// What one client, one address and one process may use. docs/reference/server.md lists these.

/** The limits that a flag can change, with their defaults. */
export const DEFAULT_QUOTAS = {
  maxRooms: 300,
  /** A class of thirty shares an address, and a closed tab's room stays open for a while. */
  maxRoomsPerAddress: 100,
  maxJoinsPerMinute: 300,
};
export type Quotas = typeof DEFAULT_QUOTAS;

export const LIMITS = {
  /** An honest client sends at most 4 kB at once. */
  messageBytes: 16_384,
  /** The burst lets through what piled up while a link stalled. */
  messages: { perSecond: 300, burst: 3000 },
  /** Each of these may be sent on to the whole room. */
  roomMessages: { perSecond: 20, burst: 200 },
  /** A client with this much unsent data is disconnected, and may reconnect. */
  unsentBytes: 4 * 1024 * 1024,
  /** A class of thirty, with space for closed tabs whose places are still kept. */
  clientsPerRoom: 40,
  /** The share of the time that one address's rooms may take, while another address has a room. */
  timeShare: 0.5,
  emoteEveryMs: 1000,
  idleMs: 30 * 60_000,
  /** How long SIGTERM waits for running rounds. */
  drainMs: 10 * 60_000,
} as const;
