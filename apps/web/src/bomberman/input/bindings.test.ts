import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, isBindable, rebind, slotOf } from './bindings.ts';

test('a new key replaces the old one', () => {
  const keys = rebind(DEFAULT_BINDINGS, { device: 'keys-1', control: 'bomb' }, { code: 'KeyQ' });
  expect(slotOf(keys, 'KeyQ')).toEqual({ device: 'keys-1', control: 'bomb' });
  expect(slotOf(keys, 'Space')).toBeUndefined();
  expect(slotOf(DEFAULT_BINDINGS, 'Space')).toEqual({ device: 'keys-1', control: 'bomb' });
});

test('a key that is in use swaps places with the old one', () => {
  const keys = rebind(DEFAULT_BINDINGS, { device: 'keys-2', control: 'bomb' }, { code: 'KeyW' });
  expect([keys['keys-2'].bomb.code, keys['keys-1'].up.code]).toEqual(['KeyW', 'Enter']);
});

test.each([
  ['KeyF', true],
  ['ShiftRight', true],
  ['Numpad0', true],
  ['Escape', false],
  ['Tab', false],
  ['F5', false],
  ['ControlLeft', false],
  ['', false],
])('%j can be bound: %s', (code, expected) => {
  expect(isBindable(code)).toBe(expected);
});
