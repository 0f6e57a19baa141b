import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Group } from '../../shell/ui/index.ts';
import { GAMEPADS } from '../input/devices.ts';
import {
  PAD_CONTROLS,
  type PadControl,
  type PadLayout,
  rebindPad,
} from '../input/gamepad-layout.ts';
import { type ConnectedPad, captureGamepads, connectedPads, layoutOf } from '../input/gamepads.ts';
import { padLayouts } from '../saves/settings.ts';
import { words } from '../words/index.ts';

/** Every button can be bound, so a player who has only a gamepad cancels by waiting. */
const GIVE_UP_MS = 5000;
/** How long a trigger may take to get from its rest at -1 to the positive half of its axis. */
const TRIGGER_PULL_MS = 300;

/** The bindings of each connected gamepad. Pads of one model share theirs. */
export function GamepadSettings(): VNode {
  const pads = connectedPads.value;
  if (pads.length === 0) return <p class="bomb-note">{words.value.pads.none}</p>;
  return (
    <>
      {pads.map((pad) => (
        <PadBindings key={pad.device} pad={pad} />
      ))}
    </>
  );
}

function PadBindings({ pad }: { pad: ConnectedPad }): VNode {
  const t = words.value;
  const layout = layoutOf(pad);
  const name = t.pads.name(GAMEPADS.indexOf(pad.device) + 1);
  const [waiting, setWaiting] = useState<PadControl>();

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    return captureInput(pad, (input) => {
      if (input) storeLayout(pad, rebindPad(layoutOf(pad), waiting, input));
      setWaiting(undefined);
    });
  }, [pad, waiting]);

  return (
    <Group label={name}>
      <p class="bomb-note bomb-one-line">{pad.id}</p>
      <div class="bomb-pad-bindings">
        {PAD_CONTROLS.map((control) => {
          const isWaiting = waiting === control;
          const text = isWaiting ? t.pads.waiting : layout[control].map(nameInput).join(', ');
          const label = control === 'back' ? t.pads.useOrBack : t.keys.controls[control];
          return [
            <span key="label">{label}</span>,
            <Button
              key="button"
              aria-label={`${name}, ${label}: ${text}`}
              pressed={isWaiting}
              onClick={() => setWaiting(isWaiting ? undefined : control)}
              onBlur={() => isWaiting && setWaiting(undefined)}
            >
              {text}
            </Button>,
          ];
        })}
      </div>
      <Button onClick={() => storeLayout(pad, undefined)}>{t.pads.reset}</Button>
    </Group>
  );
}

function nameInput(input: string): string {
  const { pads, keys } = words.value;
  const names = new Map(Object.entries({ ...pads.inputs, ...keys.controls }));
  return input.replace(/[a-z]+/g, (word) => names.get(word) ?? word);
}

function storeLayout({ id }: ConnectedPad, layout: PadLayout | undefined): void {
  const others = padLayouts.value.filter((stored) => stored.id !== id);
  padLayouts.set(layout ? [...others, { id, layout }] : others);
}

/** Waits for the next input that goes down on a pad. Esc, or a long wait, gives none. */
function captureInput({ id }: ConnectedPad, onDone: (input?: string) => void): () => void {
  let chosen: string | undefined;
  let timer = setTimeout(onDone, GIVE_UP_MS);
  const stopCapture = captureGamepads((from, input) => {
    if (from !== id || (chosen && input !== chosen.replace('-', '+'))) return;
    chosen = input;
    clearTimeout(timer);
    timer = setTimeout(onDone, input.endsWith('-') ? TRIGGER_PULL_MS : 0, input);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape') return;
    event.preventDefault();
    onDone();
  };
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => {
    stopCapture();
    clearTimeout(timer);
    removeEventListener('keydown', onKeyDown, { capture: true });
  };
}
