import { useLayoutEffect } from 'preact/hooks';
import { whenPlayerLeaves } from '../../shell/attention.ts';
import { isForGame } from '../../shell/keys.ts';
import type { GameSource } from '../play/source.ts';
import { keyBindings } from '../saves/settings.ts';
import { slotOf } from './bindings.ts';
import { isButton } from './devices.ts';
import { connectedPads, heldControls, listenToGamepads } from './gamepads.ts';

/**
 * Sends keys and gamepads to a game while it runs, and pauses it when the player leaves.
 * Listening starts after the press that resumed the game, so that press drops no bomb.
 */
export function useControls(source: GameSource, isRunning: boolean): void {
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const stops = [followKeyboard(source), followGamepads(source), followAttention(source)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [source, isRunning]);
}

function followKeyboard(source: GameSource): () => void {
  const held = new Set<string>();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) return;
    if (event.code === 'Escape' && !event.repeat) {
      // Marks the press as used, or the pause menu would take it for its own and close.
      event.preventDefault();
      source.pause(event.timeStamp);
    }
    // While Command is down, macOS reports no key coming up.
    if (event.key === 'Meta') source.pause(event.timeStamp);
    const slot = slotOf(keyBindings.value, event.code);
    if (!slot || !isForGame(event) || pressesButton(event)) return;
    event.preventDefault();
    // The repeats of a direction that was already down when the game began do count.
    if (event.repeat && (held.has(event.code) || isButton(slot.control))) return;
    held.add(event.code);
    source.receive({ ...slot, down: true, timeMs: event.timeStamp });
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    const slot = held.delete(event.code) && slotOf(keyBindings.value, event.code);
    if (slot) source.receive({ ...slot, down: false, timeMs: event.timeStamp });
  };

  const listening = new AbortController();
  addEventListener('keydown', onKeyDown, { signal: listening.signal });
  addEventListener('keyup', onKeyUp, { signal: listening.signal });
  return () => listening.abort();
}

function pressesButton({ target, key }: KeyboardEvent): boolean {
  return target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
}

function followGamepads(source: GameSource): () => void {
  // A direction that was already held when the game resumed counts too.
  for (const { device, control } of heldControls()) {
    if (control === 'bomb' || control === 'start' || control === 'back') continue;
    source.receive({ device, control, down: true, timeMs: performance.now() });
  }
  return listenToGamepads(({ control, ...event }) => {
    if (control !== 'start')
      source.receive({ ...event, control: control === 'back' ? 'use' : control });
    else if (event.down) source.pause(event.timeMs);
  });
}

function followAttention(source: GameSource): () => void {
  const pause = (): void => source.pause(performance.now());
  let pads = connectedPads.value;
  const stopPads = connectedPads.subscribe(() => {
    if (pads.some((pad) => !connectedPads.value.includes(pad))) pause();
    pads = connectedPads.value;
  });

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('blur', pause, { signal });
  whenPlayerLeaves(pause, signal);
  addEventListener('contextmenu', (event) => event.defaultPrevented || pause(), { signal });
  return () => {
    stopPads();
    listening.abort();
  };
}
