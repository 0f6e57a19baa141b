import {
  CHANNELS,
  type Channel,
  type CloseReason,
  encodeRoomMessage,
  type ServerMessage,
} from '@games/netcode';

/** Sends messages to one client. It stays the same when the client reconnects. */
export interface Link {
  send(channel: Channel, bytes: Uint8Array): void;
  /** Disconnects the client for good, and tells it why if it is connected. */
  close(reason: CloseReason): void;
}

/** One client in a room, with the one or two people at it. */
export interface Member {
  readonly id: number;
  readonly link: Link;
  readonly canHost: boolean;
  names: readonly string[];
  watch: boolean;
  ready: boolean;
  /** Set while it is disconnected, and until a new connection's first ping. */
  awaySinceMs: number | undefined;
  /** The number of the latest round whose end it has confirmed, or that ended before it came. */
  lastEnd: number;
  pingMs?: number;
  lastEmoteMs?: number;
}

export function isConnected(member: Member): boolean {
  return member.awaySinceMs === undefined;
}

/** Sends to those of `members` that are connected. */
export function tell(members: readonly Member[], message: ServerMessage): void {
  const bytes = encodeRoomMessage(message);
  for (const member of members) if (isConnected(member)) member.link.send(CHANNELS.room, bytes);
}
