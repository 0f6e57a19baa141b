import type { ComponentChildren, JSX } from 'preact';
import { useLive } from '../../shell/live.ts';
import { PLAYER_COLORS } from '../art/index.ts';
import { PlayerSprite } from '../game/badges.tsx';
import { GAMEPADS, KEYBOARDS, ownerOf } from '../input/devices.ts';
import { connectedPads } from '../input/gamepads.ts';
import { useKeyNames } from '../input/key-names.ts';
import { peopleIn, type Seat } from '../play/match.ts';
import { bindings } from '../saves/settings.ts';
import { words } from '../words.ts';

/** For each seat that a person sits in, the names of what that person plays with. */
export function useDeviceNames(seats: readonly Seat[]): (string[] | undefined)[] {
  const t = useLive(words);
  const names = useKeyNames();
  const keys = useLive(bindings);
  const devices = [
    ...KEYBOARDS.map((device) => ({
      device,
      name: `${names.ofMoves(keys[device])} + ${names.ofKey(keys[device].bomb)}`,
    })),
    ...useLive(connectedPads).map((device) => ({
      device,
      name: t.pads.name(GAMEPADS.indexOf(device) + 1),
    })),
  ];
  const people = peopleIn(seats);
  return seats.map((who, seat) => {
    if (who !== 'person') return undefined;
    const own = devices.filter(({ device }) => people[ownerOf(device, people.length)] === seat);
    const isByTouch = seat === people[0] && matchMedia('(pointer: coarse)').matches;
    return own.map(({ device, name }) => (isByTouch && device === 'keys-1' ? t.lobby.touch : name));
  });
}

interface SeatRowProps {
  seat: number;
  isEmpty?: boolean;
  devices: string[] | undefined;
  children: ComponentChildren;
}

export function SeatRow({ seat, isEmpty, devices, children }: SeatRowProps): JSX.Element {
  const t = useLive(words);
  return (
    <li class="bomb-seat" data-empty={isEmpty} style={{ '--seat': PLAYER_COLORS[seat] }}>
      <PlayerSprite seat={seat} />
      {children}
      <small>{devices && (devices.join(' · ') || t.lobby.noDevice)}</small>
    </li>
  );
}
