import type { ComponentChildren, VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { PLAYER_COLORS } from '../art/index.ts';
import { PlayerSprite } from '../game/badges.tsx';
import { type Device, GAMEPADS, KEYBOARDS, ownerOf } from '../input/devices.ts';
import { connectedPads } from '../input/gamepads.ts';
import { useKeyNames } from '../input/key-names.ts';
import { peopleIn, type Seat } from '../play/match.ts';
import { bindings } from '../saves/settings.ts';
import { words } from '../words/index.ts';

/** For each seat that a person sits in, the names of what that person plays with. */
export function useDeviceNames(seats: readonly Seat[]): (string[] | undefined)[] {
  const t = useLive(words);
  const names = useKeyNames();
  const keys = useLive(bindings);
  const pads = useLive(connectedPads);
  const people = peopleIn(seats);
  const isTouchScreen = matchMedia('(pointer: coarse)').matches;

  const devices = new Map<Device, string>();
  if (isTouchScreen) devices.set('touch', t.lobby.touch);
  for (const device of KEYBOARDS) {
    if (isTouchScreen && ownerOf(device, people.length) === 0) continue;
    devices.set(device, `${names.ofMoves(keys[device])} + ${names.ofKey(keys[device].bomb)}`);
  }
  for (const pad of pads) devices.set(pad, t.pads.name(GAMEPADS.indexOf(pad) + 1));

  return seats.map((who, seat) => {
    if (who !== 'person') return undefined;
    const own = [...devices].filter(([device]) => people[ownerOf(device, people.length)] === seat);
    return own.map(([, name]) => name);
  });
}

interface SeatRowProps {
  seat: number;
  isEmpty?: boolean;
  devices: string[] | undefined;
  children: ComponentChildren;
}

export function SeatRow({ seat, isEmpty, devices, children }: SeatRowProps): VNode {
  const t = useLive(words);
  return (
    <li class="bomb-seat" data-empty={isEmpty} style={{ '--seat': PLAYER_COLORS[seat] }}>
      <PlayerSprite seat={seat} />
      {children}
      <small>{devices && (devices.join(' · ') || t.lobby.noDevice)}</small>
    </li>
  );
}
