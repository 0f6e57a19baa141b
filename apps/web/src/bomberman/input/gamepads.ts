// Gamepads have no button events. This polls them once a frame, and reports what has changed.

import { signal } from '@preact/signals';
import { padLayouts } from '../saves/settings.ts';
import { GAMEPADS, type Pad, reportChanges } from './devices.ts';
import {
  controlsOf,
  defaultLayout,
  type PadControl,
  type PadLayout,
  PadReader,
} from './gamepad-layout.ts';

export interface ConnectedPad {
  /** A pad keeps this while it is plugged in, whatever the others do. */
  device: Pad;
  /** The browser's name for its model, under which its bindings are stored. */
  id: string;
  defaults: PadLayout;
}

interface PadEvent {
  device: Pad;
  control: PadControl;
  down: boolean;
  timeMs: number;
}

/** A device that the browser lists. It has a `pad` once it has proved to be a gamepad. */
interface Listed {
  reader: PadReader;
  /** Those held down at the last poll. */
  inputs: string[];
  pad?: ConnectedPad;
}

export const connectedPads = signal<readonly ConnectedPad[]>([]);

/** By the browser's index and id. */
const listed = new Map<string, Listed>();
const listeners = new Set<(event: PadEvent) => void>();
let capture: ((id: string, input: string) => void) | undefined;
let isPollDue = false;

export function layoutOf({ id, defaults }: ConnectedPad): PadLayout {
  return padLayouts.value.find((stored) => stored.id === id)?.layout ?? defaults;
}

/** Reports every press and release until the returned function is called. */
export function listenToGamepads(listener: (event: PadEvent) => void): () => void {
  listeners.add(listener);
  addEventListener('gamepadconnected', requestPoll);
  requestPoll();
  return () => listeners.delete(listener);
}

/** For rebinding: reports raw inputs as they go down, and meanwhile tells the listeners nothing. */
export function captureGamepads(listener: NonNullable<typeof capture>): () => void {
  capture = listener;
  return () => {
    capture = undefined;
  };
}

export function heldControls(): Pick<PadEvent, 'device' | 'control'>[] {
  return [...listed.values()].flatMap(({ pad, inputs }) =>
    pad
      ? controlsOf(layoutOf(pad), inputs).map((control) => ({ device: pad.device, control }))
      : [],
  );
}

function requestPoll(): void {
  if (!isPollDue) requestAnimationFrame(poll);
  isPollDue = true;
}

function poll(timeMs: number): void {
  isPollDue = false;
  const gamepads = new Map(readGamepads().map((one) => [`${one.index} ${one.id}`, one]));
  for (const [key, { pad }] of listed) {
    if (gamepads.has(key)) continue;
    listed.delete(key);
    connectedPads.value = connectedPads.value.filter((other) => other !== pad);
  }
  for (const [key, gamepad] of gamepads) {
    const device = listed.get(key) ?? list(gamepad);
    listed.set(key, device);
    update(device, gamepad, timeMs);
  }
  if (listed.size > 0 && listeners.size > 0) requestPoll();
}

/** Some keyboards and mice are listed with buttons and axes too, but theirs never change. */
function list(gamepad: Gamepad): Listed {
  const reader = new PadReader();
  if (gamepad.mapping === 'standard') return { reader, inputs: [], pad: connect(gamepad) };
  return { reader, inputs: reader.read(gamepad) };
}

function update(device: Listed, gamepad: Gamepad, timeMs: number): void {
  const before = device.inputs;
  const inputs = device.reader.read(gamepad);
  if (inputs.join() === before.join()) return;
  device.inputs = inputs;
  device.pad ??= connect(gamepad);
  const { pad } = device;
  if (!pad) return;
  if (capture) {
    reportChanges(before, inputs, (input, down) => down && capture?.(pad.id, input));
    return;
  }
  const layout = layoutOf(pad);
  reportChanges(controlsOf(layout, before), controlsOf(layout, inputs), (control, down) => {
    for (const listener of [...listeners]) listener({ device: pad.device, control, down, timeMs });
  });
}

function connect(gamepad: Gamepad): ConnectedPad | undefined {
  const pads = connectedPads.value;
  const device = GAMEPADS.find((name) => pads.every((pad) => pad.device !== name));
  const pad = device && { device, id: gamepad.id, defaults: defaultLayout(gamepad) };
  if (pad) connectedPads.value = [...pads, pad];
  return pad;
}

/** Headsets and motion sensors are listed as well, with no axes or with no buttons. */
function readGamepads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter(
        (one): one is Gamepad => !!one?.connected && one.axes.length > 1 && one.buttons.length > 1,
      );
  } catch {
    // Some browsers withhold gamepads from frames and from pages on plain http.
    return [];
  }
}
