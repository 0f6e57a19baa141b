import type { Seat } from '@games/bomberman-core/match';
import type { ComponentChildren, VNode } from 'preact';
import { PLAYER_COLORS } from '../art/index.ts';
import { type Device, GAMEPADS, KEYBOARDS, ownerOf } from '../input/devices.ts';
import { connectedPads } from '../input/gamepads.ts';
import { useKeyNames } from '../input/key-names.ts';
import { peopleIn } from '../play/match.ts';
import { keyBindings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { PlayerSprite } from './game/badges.tsx';

/** For each seat that a person sits in, the names of what that person plays with. */
export function useDeviceNames(seats: readonly Seat[]): (string[] | undefined)[] {
  const t = words.value;
  const names = useKeyNames();
  const keys = keyBindings.value;
  const pads = connectedPads.value;
  const people = peopleIn(seats);
  const isTouchScreen = matchMedia('(pointer: coarse)').matches;

  const devices = new Map<Device, string>();
  if (isTouchScreen) devices.set('touch', t.lobby.touch);
  for (const device of KEYBOARDS) {
    if (isTouchScreen && ownerOf(device, people.length) === 0) continue;
    const { bomb, use } = keys[device];
    devices.set(device, [names.ofMoves(keys[device]), ...[bomb, use].map(names.ofKey)].join(' + '));
  }
  for (const { device } of pads) devices.set(device, t.pads.name(GAMEPADS.indexOf(device) + 1));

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
  const t = words.value;
  return (
    <li class="bomb-seat" data-empty={isEmpty} style={{ '--seat': PLAYER_COLORS[seat] }}>
      <PlayerSprite seat={seat} />
      {children}
      <small>{devices && (devices.join(' · ') || t.lobby.noDevice)}</small>
    </li>
  );
}
