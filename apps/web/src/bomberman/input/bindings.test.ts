import { expect, test } from 'vitest';
import { completeBindings, DEFAULT_BINDINGS, isBindable, rebind, slotOf } from './bindings.ts';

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

test('bindings without a use key get the default one, or a free one if that is taken', () => {
  const withoutUse = ({ use, ...keys }) => keys;
  const old = (keys) => ({
    'keys-1': withoutUse(keys['keys-1']),
    'keys-2': withoutUse(keys['keys-2']),
  });
  expect(completeBindings(old(DEFAULT_BINDINGS))).toEqual(DEFAULT_BINDINGS);

  const stored = old(DEFAULT_BINDINGS);
  Object.assign(stored['keys-1'], { up: { code: 'KeyE' }, bomb: { code: 'Slash' } });
  stored['keys-2'].bomb = { code: 'KeyQ' };
  expect(completeBindings(stored)).toEqual({
    'keys-1': { ...stored['keys-1'], use: { code: 'KeyR' } },
    'keys-2': { ...stored['keys-2'], use: { code: 'KeyM' } },
  });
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
