import { CONTROLS, type Control, KEYBOARDS, type Keyboard } from './devices.ts';

/** A physical key, as `KeyboardEvent.code` names it, and what is printed on it if that is known. */
export interface Key {
  code: string;
  label?: string;
}

export type Bindings = Record<Keyboard, Record<Control, Key>>;

/** Release 1.0 had no `use` key. */
export type StoredBindings = Record<Keyboard, Omit<Bindings[Keyboard], 'use'> & { use?: Key }>;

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
    use: { code: 'KeyE' },
  },
  'keys-2': {
    up: { code: 'ArrowUp' },
    left: { code: 'ArrowLeft' },
    down: { code: 'ArrowDown' },
    right: { code: 'ArrowRight' },
    bomb: { code: 'Enter' },
    use: { code: 'Slash' },
  },
};

/** With the default key, these are more than the other controls can have taken. */
const SPARE_KEYS = { 'keys-1': 'QRFCXZVTGBY', 'keys-2': 'MLKPONJIUHY' };

/** Gives a set without a `use` key the default one or, if that has another job, a free one nearby. */
export function completeBindings(stored: StoredBindings): Bindings {
  const taken = KEYBOARDS.flatMap((device) => CONTROLS.map((one) => stored[device][one]?.code));
  const complete = (device: Keyboard): Bindings[Keyboard] => {
    const usual = DEFAULT_BINDINGS[device].use;
    const spares = [...SPARE_KEYS[device]].map((letter) => ({ code: `Key${letter}` }));
    const free = [usual, ...spares].find(({ code }) => !taken.includes(code));
    const use = stored[device].use ?? free ?? usual;
    taken.push(use.code);
    return { ...stored[device], use };
  };
  return { 'keys-1': complete('keys-1'), 'keys-2': complete('keys-2') };
}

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
