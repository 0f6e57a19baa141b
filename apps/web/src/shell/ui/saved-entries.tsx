import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDateTime } from '../i18n/language.ts';
import type { Entry, SaveList } from '../storage/save-list.ts';
import { openElsewhere } from '../storage/tabs.ts';
import { words } from '../storage/words.ts';
import { ask } from './ask.tsx';
import { Button } from './buttons.tsx';
import { crossGlyph } from './glyphs.ts';

interface SavedEntriesProps<T> {
  list: SaveList<T>;
  /** Those to show. All of the list's unless given. */
  entries?: readonly Entry<T>[];
  /** Names the list for screen readers. */
  label: string;
  /** The text of each entry's main button, such as "Resume". */
  openLabel: string;
  /** One line by which the player knows the entry. */
  describe(data: T): string;
  picture?(data: T): ComponentChildren;
  onOpen(entry: Entry<T>): void;
  /** Called once the player has agreed. The default removes the entry from the list. */
  onDelete?(entry: Entry<T>): void;
}

const PAGE_SIZE = 20;

/** Saved games or maps, each of which can be opened, or deleted after a question. */
export function SavedEntries<T>(props: SavedEntriesProps<T>): VNode | null {
  const { list, entries = list.entries, describe, onDelete } = props;
  const t = words.value;
  const [shown, setShown] = useState(PAGE_SIZE);
  if (entries.length === 0) return null;

  async function open(entry: Entry<T>): Promise<void> {
    if (await confirmOpening(entry)) {
      props.onOpen(list.entries.find(({ id }) => id === entry.id) ?? entry);
    }
  }

  async function remove(entry: Entry<T>): Promise<void> {
    const text = t.deleteQuestion(describe(entry.data), formatDateTime(entry.savedAt));
    if (!(await ask({ title: t.delete, text, choices: { delete: t.delete } }))) return;
    if (onDelete) onDelete(entry);
    else list.remove(entry);
  }

  return (
    <div class="saved-entries">
      <ul aria-label={props.label}>
        {entries.slice(0, shown).map((entry) => (
          <li key={entry.id}>
            {props.picture?.(entry.data)}
            <p id={`entry-${entry.id}`}>
              {describe(entry.data)}
              <small>
                {formatDateTime(entry.savedAt)}
                {openElsewhere.value.has(entry.id) && ` · ${t.openElsewhere}`}
              </small>
            </p>
            <Button aria-describedby={`entry-${entry.id}`} onClick={() => open(entry)}>
              {props.openLabel}
            </Button>
            <Button
              icon={crossGlyph}
              label={t.delete}
              aria-describedby={`entry-${entry.id}`}
              onClick={() => remove(entry)}
            />
          </li>
        ))}
      </ul>
      {entries.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>{t.showMore(entries.length - shown)}</Button>
      )}
    </div>
  );
}

/** Asks first if another tab has the entry open. */
export async function confirmOpening(entry: Entry<unknown>): Promise<boolean> {
  if (!openElsewhere.value.has(entry.id)) return true;
  const t = words.value;
  const choices = { open: t.openHere };
  return !!(await ask({ title: t.openElsewhere, text: t.openElsewhereQuestion, choices }));
}
