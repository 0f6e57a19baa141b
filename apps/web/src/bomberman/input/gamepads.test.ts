import { describe, expect, test, vi } from 'vitest';
import { controlsOf, defaultLayout, PadReader, rebindPad } from './gamepad-layout.ts';

/** Devices at rest, as browsers list them. */
const STANDARD = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: 17 };
const WINDOWS_HAT = { axes: [0.004, 0.004, 0, -1, -1, 0, 0, 0, 0, 1.28571], buttons: 14 };
const LINUX_XBOX = { axes: [0.02, -0.1, -1, 0, 0, -1, 0, 0], buttons: 11 };
const PEDALS_ON_6_AND_7 = { axes: [0, 0, 0, 0, 0, 0, -1, 1], buttons: 12 };

/** The device with some axes moved, such as `{ 9: -1 }`, and with `press` down. */
function gamepad({ mapping = '', axes, buttons, id = 'pad' }, { press, ...moved } = {}) {
  return {
    id,
    mapping,
    connected: true,
    axes: Object.assign([...axes], moved),
    buttons: Array.from({ length: buttons }, (_, button) => ({ pressed: button === press })),
  };
}

test.each([
  ['a standard direction pad', STANDARD, [{ press: 13 }], ['down']],
  ['a standard stick', STANDARD, [{ 0: -0.9 }], ['left']],
  ['a hat at rest', WINDOWS_HAT, [{}], []],
  ['a hat that rests at 3.29', WINDOWS_HAT, [{ 9: 3.28571 }], []],
  ['a hat that has sent nothing yet', WINDOWS_HAT, [{ 9: 0 }], []],
  ['a hat pressed up', WINDOWS_HAT, [{ 9: -1 }], ['up']],
  ['a hat pressed up and right', WINDOWS_HAT, [{ 9: -0.71429 }], ['up', 'right']],
  ['a hat pressed right', WINDOWS_HAT, [{ 9: -0.42857 }], ['right']],
  ['a hat pressed down', WINDOWS_HAT, [{ 9: 0.14286 }], ['down']],
  ['a hat pressed left', WINDOWS_HAT, [{ 9: 0.71429 }], ['left']],
  ['a hat pressed up and left', WINDOWS_HAT, [{ 9: 1 }], ['up', 'left']],
  ['a hat on another axis', { axes: [0, 0, 0, 0, 1.28571], buttons: 12 }, [{ 4: -1 }], ['up']],
  ['the Home button of a pad with a hat', WINDOWS_HAT, [{ press: 12 }], []],
  ['triggers at rest', LINUX_XBOX, [{}], []],
  ['axis 6', LINUX_XBOX, [{ 6: 1 }], ['right']],
  ['axis 7', LINUX_XBOX, [{ 7: -1 }], ['up']],
  ['Start on Linux', LINUX_XBOX, [{ press: 7 }], ['start']],
  ['pedals at rest', PEDALS_ON_6_AND_7, [{}], []],
  ['pedals back at rest', PEDALS_ON_6_AND_7, [{ 6: 0.2, 7: -0.3 }, {}], []],
  ['a stick that is stuck in a corner', { axes: [-1, -1], buttons: 8 }, [{}], []],
])('%s', (_, device, frames, expected) => {
  const reader = new PadReader();
  const inputs = [{}, ...frames].map((frame) => reader.read(gamepad(device, frame))).at(-1);
  expect(controlsOf(defaultLayout(gamepad(device)), inputs)).toEqual(expected);
});

test('rebinding takes an input from its old control, and leaves no control without one', () => {
  const layout = defaultLayout(gamepad(STANDARD));
  expect(rebindPad(layout, 'start', 'button 2')).toMatchObject({
    start: ['button 2'],
    bomb: ['button 0'],
  });
  expect(rebindPad(layout, 'bomb', 'button 1')).toMatchObject({
    bomb: ['button 1'],
    back: ['button 0', 'button 2'],
  });
});

describe('polling', () => {
  /** Loads the module afresh. `show` lists these devices for one frame. */
  async function listen() {
    const frames = [];
    const events = [];
    vi.resetModules();
    vi.stubGlobal('addEventListener', () => undefined);
    vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
    const { listenToGamepads, connectedPads } = await import('./gamepads.ts');
    listenToGamepads(({ device, control, down }) => events.push([device, control, down]));
    function show(...listed) {
      const getGamepads = () => listed.map((one, index) => one && { ...one, index });
      vi.stubGlobal('navigator', { getGamepads });
      frames.pop()(0);
    }
    return { show, events, connectedPads };
  }

  test('devices that are no gamepads take no place and press nothing', async () => {
    const { show, events, connectedPads } = await listen();
    const headset = { axes: [], buttons: 5 };
    const motionSensor = { axes: [0, 0, 0, 0, 0, 0], buttons: 0 };
    const keyboard = gamepad({ axes: [-1, -1, -1], buttons: 32 }, { press: 0 });
    show(gamepad(headset), gamepad(motionSensor), keyboard, null, gamepad(WINDOWS_HAT));
    const moved = [gamepad(headset, { press: 0 }), gamepad(motionSensor, { 0: 1 })];
    show(...moved, keyboard, null, gamepad(WINDOWS_HAT, { 9: -1 }));
    expect(events).toEqual([['pad-1', 'up', true]]);
    expect(connectedPads.value).toHaveLength(1);
  });

  test('the press that makes the browser list a pad also connects it', async () => {
    const { show, connectedPads } = await listen();
    show(gamepad(LINUX_XBOX, { press: 3 }));
    show(gamepad(LINUX_XBOX));
    expect(connectedPads.value).toMatchObject([{ device: 'pad-1' }]);
    show();
    expect(connectedPads.value).toEqual([]);
  });

  test('stored bindings hold for the pad with their id, and for no other', async () => {
    const { show, events } = await listen();
    const { padLayouts } = await import('../saves/settings.ts');
    const layout = rebindPad(defaultLayout(gamepad(STANDARD)), 'bomb', 'button 5');
    padLayouts.set([{ id: 'second', layout }]);
    show(...['first', 'second'].map((id) => gamepad({ ...STANDARD, id }, { press: 5 })));
    expect(events).toEqual([['pad-2', 'bomb', true]]);
  });
});
