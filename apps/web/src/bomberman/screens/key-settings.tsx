import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Group } from '../../shell/ui/index.ts';
import { DEFAULT_BINDINGS, isBindable, type KeySlot, rebind } from '../input/bindings.ts';
import { CONTROLS, KEYBOARDS } from '../input/devices.ts';
import { keyOf, useKeyNames } from '../input/key-names.ts';
import { bindings, keyBindings } from '../saves/settings.ts';
import { words } from '../words/index.ts';

interface Waiting extends KeySlot {
  wasRefused?: boolean;
}

export function KeySettings(): VNode {
  const { keys: t } = words.value;
  const names = useKeyNames();
  const keys = keyBindings.value;
  const [waiting, setWaiting] = useState<Waiting>();
  useLayoutEffect(() => waiting && captureKey(waiting, setWaiting), [waiting]);

  const keyButton = ({ device, control }: KeySlot): VNode => {
    const isWaiting = waiting?.device === device && waiting.control === control;
    const text = isWaiting ? t.waiting : names.ofKey(keys[device][control]);
    return (
      <Button
        aria-label={`${t.sets[device]}, ${t.controls[control]}: ${text}`}
        pressed={isWaiting}
        onClick={() => setWaiting(isWaiting ? undefined : { device, control })}
        onBlur={() => isWaiting && setWaiting(undefined)}
      >
        {text}
      </Button>
    );
  };

  return (
    <Group label={t.title}>
      <table class="bomb-keys">
        <thead>
          <tr>
            <td />
            {KEYBOARDS.map((device) => (
              <th key={device} scope="col">
                {t.sets[device]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map((control) => (
            <tr key={control}>
              <th scope="row">{t.controls[control]}</th>
              {KEYBOARDS.map((device) => (
                <td key={device}>{keyButton({ device, control })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="bomb-note" role="status">
        {waiting?.wasRefused ? t.reserved : t.note}
      </p>
      <Button onClick={() => bindings.set(DEFAULT_BINDINGS)}>{t.reset}</Button>
    </Group>
  );
}

/** Takes the next key before anything else on the page can act on it. */
function captureKey(slot: KeySlot, setWaiting: (waiting?: Waiting) => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (isBindable(event.code)) bindings.set(rebind(keyBindings.value, slot, keyOf(event)));
    const isDone = isBindable(event.code) || event.code === 'Escape';
    setWaiting(isDone ? undefined : { ...slot, wasRefused: true });
  };
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => removeEventListener('keydown', onKeyDown, { capture: true });
}
