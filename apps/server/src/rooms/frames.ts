// Checks each WebSocket frame before Colyseus reads it. Colyseus would unpack MessagePack and look
// up any name that a frame gives, and this server uses neither.

import { type Client, ClientState, Protocol } from '@colyseus/core';
import { CHANNELS, type CloseReason } from '@games/netcode';
import { LIMITS } from '../limits.ts';

/** A token bucket. The function that it returns takes a token, and tells whether there was one. */
function createBucket(rate: { perSecond: number; burst: number }): (nowMs: number) => boolean {
  let tokens = rate.burst;
  let lastMs = Number.NEGATIVE_INFINITY;
  return (nowMs) => {
    tokens = Math.min(rate.burst, tokens + ((nowMs - lastMs) * rate.perSecond) / 1000) - 1;
    lastMs = nowMs;
    return tokens >= 0;
  };
}

/** Returns a reason if the frame's sender must be removed from the room. */
export type FrameCheck = (
  frame: Uint8Array,
  sender: Client,
  nowMs: number,
) => CloseReason | undefined;

/** Each member needs its own check, since it holds that member's rate limits. */
export function createFrameCheck(): FrameCheck {
  const allowMessage = createBucket(LIMITS.messages);
  const allowRoomMessage = createBucket(LIMITS.roomMessages);
  return (frame, { state }, nowMs) => {
    if (!allowMessage(nowMs)) return 'too-many-messages';
    const kind = frame[0];
    if (kind === Protocol.JOIN_ROOM || kind === Protocol.LEAVE_ROOM) return undefined;
    // Until a client has confirmed its entry, Colyseus queues every answer to it, with no limit.
    if (kind !== Protocol.ROOM_DATA_BYTES || state === ClientState.JOINING) return 'bad-message';
    if (frame[1] === CHANNELS.round) return undefined;
    if (frame[1] !== CHANNELS.room) return 'bad-message';
    return allowRoomMessage(nowMs) ? undefined : 'too-many-messages';
  };
}
