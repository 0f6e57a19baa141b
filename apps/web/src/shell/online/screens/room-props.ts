import type { RoomState } from '@games/netcode';
import type { OnlineGame } from '../game.ts';
import type { RoomSession } from '../session.ts';

/** What the parts of a room's window are given. */
export interface RoomProps {
  session: RoomSession;
  room: RoomState;
  game: OnlineGame;
}

/** Why the host cannot start with the seats that are taken now. Quick play fills up with bots. */
export function findStartProblem({ session, room, game }: RoomProps): string | undefined {
  const { settings, seats } = session.setup;
  const taken = seats.flatMap((kind, seat) =>
    kind === 'empty' || (kind === 'person' && room.seats[seat]?.member === undefined) ? [] : seat,
  );
  return room.host === undefined ? undefined : game.findStartProblem(settings, taken);
}
