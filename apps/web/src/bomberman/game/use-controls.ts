import { useLayoutEffect } from 'preact/hooks';
import { whenPlayerLeaves } from '../../shell/attention.ts';
import { isForGame } from '../../shell/keys.ts';
import { slotOf } from '../input/bindings.ts';
import { connectedPads, listenToGamepads } from '../input/gamepads.ts';
import type { Session } from '../play/session.ts';
import { bindings } from '../saves/settings.ts';

/**
 * Gives the keys and gamepads to a session while it runs, and pauses it when the player's
 * attention leaves. Listening starts after the press that resumed it, which so drops no bomb.
 */
export function useControls(session: Session, isRunning: boolean): void {
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const stops = [followKeyboard(session), followGamepads(session), followAttention(session)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, isRunning]);
}

function followKeyboard(session: Session): () => void {
  const held = new Set<string>();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) return;
    if (event.code === 'Escape' && !event.repeat) {
      // Marks the press as used, or the pause menu would take it for its own and close.
      event.preventDefault();
      session.pause(event.timeStamp);
    }
    // While Command is down, macOS reports no key coming up.
    if (event.key === 'Meta') session.pause(event.timeStamp);
    const slot = slotOf(bindings.get(), event.code);
    if (!slot || !isForGame(event) || pressesButton(event)) return;
    event.preventDefault();
    // The repeats of a direction that was already down when the game began do count.
    if (event.repeat && (held.has(event.code) || slot.control === 'bomb')) return;
    held.add(event.code);
    session.receive({ ...slot, down: true, timeMs: event.timeStamp });
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    const slot = held.delete(event.code) && slotOf(bindings.get(), event.code);
    if (slot) session.receive({ ...slot, down: false, timeMs: event.timeStamp });
  };

  const listening = new AbortController();
  addEventListener('keydown', onKeyDown, { signal: listening.signal });
  addEventListener('keyup', onKeyUp, { signal: listening.signal });
  return () => listening.abort();
}

function pressesButton({ target, key }: KeyboardEvent): boolean {
  return target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
}

function followGamepads(session: Session): () => void {
  return listenToGamepads(({ control, ...signal }) => {
    if (control !== 'start' && control !== 'back') session.receive({ control, ...signal });
    else if (control === 'start' && signal.down) session.pause(signal.timeMs);
  });
}

function followAttention(session: Session): () => void {
  const pause = (): void => session.pause(performance.now());
  let pads = connectedPads.get();
  const stopPads = connectedPads.subscribe(() => {
    if (pads.some((pad) => !connectedPads.get().includes(pad))) pause();
    pads = connectedPads.get();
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
