import { CONTROLS, type Control, KEYBOARDS, type Keyboard } from './devices.ts';

/** A physical key, as `KeyboardEvent.code` names it, and what is printed on it if that is known. */
export interface Key {
  code: string;
  label?: string;
}

export type Bindings = Record<Keyboard, Record<Control, Key>>;

export interface KeySlot {
  device: Keyboard;
  control: Control;
}

export const DEFAULT_BINDINGS: Bindings = {
  'keys-1': {
    up: { code: 'KeyW' },
    left: { code: 'KeyA' },
    down: { code: 'KeyS' },
    right: { code: 'KeyD' },
    bomb: { code: 'Space' },
  },
  'keys-2': {
    up: { code: 'ArrowUp' },
    left: { code: 'ArrowLeft' },
    down: { code: 'ArrowDown' },
    right: { code: 'ArrowRight' },
    bomb: { code: 'Enter' },
  },
};

/** Esc pauses, Tab moves the focus, and the rest belong to the browser or name no one key. */
const RESERVED = /^(|Unidentified|Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/;

export function isBindable(code: string): boolean {
  return !RESERVED.test(code);
}

export function slotOf(bindings: Bindings, code: string): KeySlot | undefined {
  for (const device of KEYBOARDS) {
    const control = CONTROLS.find((each) => bindings[device][each].code === code);
    if (control) return { device, control };
  }
  return undefined;
}

/** Puts a key in a slot. If it had another job, the two swap, so every control keeps a key. */
export function rebind(bindings: Bindings, slot: KeySlot, key: Key): Bindings {
  const changed = structuredClone(bindings);
  const taken = slotOf(bindings, key.code);
  if (taken) changed[taken.device][taken.control] = bindings[slot.device][slot.control];
  changed[slot.device][slot.control] = key;
  return changed;
}
