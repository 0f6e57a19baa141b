export { type ClockSync, createClockSync } from './clock-sync.ts';
export { PROTOCOL_VERSION, ProtocolError } from './protocol.ts';
export {
  enterRoom,
  type RoomClient,
  type RoomClientOptions,
  type RoomEvent,
  type RoundChannel,
} from './room/client.ts';
export {
  createRoomCode,
  formatRoomCode,
  formatRoomLink,
  parseRoomCode,
  parseRoomLink,
} from './room/link.ts';
export {
  CHANNELS,
  type Channel,
  type ClientMessage,
  type CloseReason,
  cleanName,
  decodeClientMessage,
  EMOTES,
  type Emote,
  type EntryRequest,
  encodeRoomMessage,
  entryRequestSchema,
  type Refusal,
  ROOM_LIMITS,
  type RoomGame,
  type RoomMember,
  type RoomSeat,
  type RoomState,
  type RoundEnd,
  type RoundStart,
  type SeatKind,
  type ServerMessage,
} from './room/messages.ts';
export {
  colyseusTransport,
  type RoomSocket,
  type RoomTransport,
  type SocketListener,
} from './room/transport.ts';
export type { Connection, RoundHost, RoundOutcome, SeatOutcome } from './round.ts';
