import { createLive } from '../../shell/live.ts';
import { type Control, directionsAt, GAMEPADS, type Pad, reportChanges } from './devices.ts';

/** `bomb` also confirms in menus. */
export type PadControl = Control | 'back' | 'start';

export interface PadSignal {
  device: Pad;
  control: PadControl;
  down: boolean;
  timeMs: number;
}

/** Button numbers of the standard gamepad layout. */
const BUTTONS: readonly (readonly [number, PadControl])[] = [
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
  [0, 'bomb'],
  [2, 'bomb'],
  [1, 'back'],
  [9, 'start'],
];
const STICK_DEAD_ZONE = 0.45;

export const connectedPads = createLive<readonly Pad[]>([]);

/** By the browser's index. A pad keeps its name while it is plugged in, whatever the others do. */
const pads = new Map<number, { device: Pad; held: readonly PadControl[] }>();
const listeners = new Set<(signal: PadSignal) => void>();
let isPollDue = false;

/** Reports every press and release until the returned function is called. */
export function listenToGamepads(listener: (signal: PadSignal) => void): () => void {
  listeners.add(listener);
  addEventListener('gamepadconnected', wake);
  wake();
  return () => listeners.delete(listener);
}

function wake(): void {
  if (!isPollDue) requestAnimationFrame(poll);
  isPollDue = true;
}

/** Gamepads have no button events, so they are read once a frame while there are any. */
function poll(timeMs: number): void {
  isPollDue = false;
  const plugged = readGamepads();
  updatePads(plugged);
  for (const [index, pad] of pads) {
    const gamepad = plugged.get(index);
    const before = pad.held;
    pad.held = gamepad ? heldOn(gamepad) : [];
    reportChanges(before, pad.held, (control, down) => {
      for (const listener of [...listeners])
        listener({ device: pad.device, control, down, timeMs });
    });
  }
  if (pads.size > 0 && listeners.size > 0) wake();
}

function readGamepads(): Map<number, Gamepad> {
  const plugged = new Map<number, Gamepad>();
  try {
    for (const gamepad of navigator.getGamepads()) {
      if (gamepad?.connected) plugged.set(gamepad.index, gamepad);
    }
  } catch {
    // Some browsers withhold gamepads from frames and from pages on plain http.
  }
  return plugged;
}

function updatePads(plugged: ReadonlyMap<number, Gamepad>): void {
  for (const index of pads.keys()) if (!plugged.has(index)) pads.delete(index);
  for (const index of plugged.keys()) {
    const device = pads.has(index) ? undefined : GAMEPADS.find((name) => !isInUse(name));
    if (device) pads.set(index, { device, held: [] });
  }
  const names = GAMEPADS.filter(isInUse);
  if (names.join() !== connectedPads.get().join()) connectedPads.set(names);
}

function isInUse(name: Pad): boolean {
  return [...pads.values()].some((pad) => pad.device === name);
}

function heldOn({ axes: [x = 0, y = 0], buttons }: Gamepad): PadControl[] {
  const pressed = BUTTONS.filter(([number]) => buttons[number]?.pressed);
  return [...new Set([...directionsAt(x, y, STICK_DEAD_ZONE), ...pressed.map(([, name]) => name)])];
}
