import { signal } from '@preact/signals';
import { words } from '../words/index.ts';
import type { Bindings, Key } from './bindings.ts';
import type { Keyboard } from './devices.ts';

type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

// Only Chromium says what is printed on a key. Elsewhere that is learnt when the key is bound.
const layout = signal<Layout>(new Map());
const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
keyboard?.getLayoutMap?.().then(
  (known) => {
    layout.value = known;
  },
  () => {
    // Refused inside a frame: the keys keep their QWERTY names.
  },
);

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function keyOf({ code, key }: KeyboardEvent): Key {
  const isPrinted = /^\S$/u.test(key) && !code.startsWith('Numpad');
  return isPrinted ? { code, label: key } : { code };
}

export interface KeyNames {
  ofKey(key: Key): string;
  /** A set's four directions in a few characters, such as "WASD". */
  ofMoves(keys: Bindings[Keyboard]): string;
}

/** Names keys as this keyboard and this language do. */
export function useKeyNames(): KeyNames {
  const t = words.value;
  const printed = layout.value;
  const ofKey = ({ code, label }: Key): string => {
    if (code === 'Space') return t.keys.space;
    const plain = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
    return ARROWS[code] ?? (printed.get(code) ?? label)?.toUpperCase() ?? plain;
  };
  return {
    ofKey,
    ofMoves({ up, left, down, right }) {
      const names = [up, left, down, right].map(ofKey);
      if (names.join('') === '↑←↓→') return t.keys.arrows;
      return names.join(names.every((name) => name.length === 1) ? '' : ', ');
    },
  };
}
