import { ROOM_LIMITS } from '@games/netcode';
import type { VNode } from 'preact';
import { TextField } from '../../ui/index.ts';
import { guestName } from '../names.ts';
import { typedNames } from '../saves.ts';
import { words } from '../words.ts';

interface NameFieldProps {
  /** The first person at this browser, or the second. */
  person: number;
  value: string;
  onChange?(name: string): void;
}

/** What is typed here is remembered for the next visit. */
export function NameField({ person, value, onChange }: NameFieldProps): VNode {
  const t = words.value;
  function change(name: string): void {
    typedNames.update(([first = '', second = '']) => [first, second].with(person, name));
    onChange?.(name);
  }
  return (
    <TextField
      label={person === 0 ? t.name : t.secondName}
      value={value}
      placeholder={guestName(person)}
      maxLength={ROOM_LIMITS.nameLength}
      onChange={change}
    />
  );
}
