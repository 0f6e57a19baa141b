// The panel with the position's size and mine count, and the ways to get another or pass it on.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { chooseAndOpenFile } from '../../shell/files/open.ts';
import { words as shellWords } from '../../shell/i18n/words.ts';
import { shareLink } from '../../shell/routing/share.tsx';
import { Button, Dialog, Group, NumberField, SavedEntries } from '../../shell/ui/index.ts';
import { MAX_SHARED_SIDE } from '../board-type.ts';
import { sizeOf } from '../cell.ts';
import { formatPositionLink } from '../open.ts';
import { showPasteDialog } from '../sharing/dialogs.tsx';
import { words as gameWords } from '../words/index.ts';
import { blankDraft, resize, withMines } from './draft.ts';
import { type Draft, savedPositions } from './saves.ts';
import { positionStore } from './store.ts';
import { words } from './words.ts';

export function PositionPanel(): VNode {
  const t = words.value;
  const { start } = gameWords.value;
  const store = positionStore();
  const { draft } = store;
  const size = sizeOf(draft);
  const [isListOpen, setListOpen] = useState(false);
  return (
    <Group label={t.position}>
      <div class="analysis-fields">
        <DraftField
          label={start.width}
          value={size.width}
          min={1}
          max={MAX_SHARED_SIDE}
          apply={(base, width) => resize(base, { ...size, width })}
        />
        <DraftField
          label={start.height}
          value={size.height}
          min={1}
          max={MAX_SHARED_SIDE}
          apply={(base, height) => resize(base, { ...size, height })}
        />
        <DraftField
          label={start.mines}
          value={draft.mines}
          min={0}
          max={size.width * size.height}
          apply={withMines}
        />
      </div>
      <div class="row">
        <Button onClick={() => store.add(blankDraft(size, draft.mines))}>{t.clear}</Button>
        <Button onClick={() => chooseAndOpenFile()}>{start.open}</Button>
        <Button onClick={showPasteDialog}>{start.paste}</Button>
        <Button onClick={() => setListOpen(true)}>{t.saved}</Button>
        <Button onClick={() => shareLink('minesweeper', 'position', formatPositionLink(draft))}>
          {shellWords.value.share}
        </Button>
      </div>
      <small>{t.help}</small>
      {isListOpen && <SavedDialog onClose={() => setListOpen(false)} />}
    </Group>
  );
}

interface DraftFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  apply(base: Draft, value: number): Draft;
}

/**
 * Applies a number as it is typed, each time to the position as it was before the typing began. So
 * the 3 on the way to 30 crops nothing for good, and the typing is one step of undo.
 */
function DraftField({ label, value, min, max, apply }: DraftFieldProps): VNode {
  const store = positionStore();
  const typing = useRef<{ base: Draft; result: Draft }>(undefined);
  const [refused, setRefused] = useState<{ typed: number; draft: Draft }>();
  const typed = refused?.draft === store.draft ? refused.typed : undefined;

  function onChange(next: number): void {
    const isValid = Number.isInteger(next) && next >= min && next <= max;
    setRefused(isValid ? undefined : { typed: next, draft: store.draft });
    if (!isValid) return;
    const base = typing.current?.result === store.draft ? typing.current.base : store.draft;
    store.change(apply(base, next), base !== store.draft);
    typing.current = { base, result: store.draft };
  }

  return (
    <NumberField
      label={label}
      value={typed ?? value}
      min={min}
      max={max}
      error={typed === undefined ? undefined : gameWords.value.start.between(min, max)}
      onChange={onChange}
    />
  );
}

function SavedDialog({ onClose }: { onClose(): void }): VNode {
  const t = words.value;
  const store = positionStore();
  const describe = (draft: Draft): string => {
    const { width, height } = sizeOf(draft);
    const open = draft.rows.join('').replace(/\D/g, '').length;
    return t.positionName(`${width}×${height}`, gameWords.value.mines(draft.mines), open);
  };
  const actions = <Button onClick={onClose}>{shellWords.value.close}</Button>;
  return (
    <Dialog title={t.savedPositions} onClose={onClose} actions={actions}>
      {savedPositions.entries.length === 0 && <p>{t.noneSaved}</p>}
      <SavedEntries
        list={savedPositions}
        label={t.savedPositions}
        openLabel={t.open}
        describe={describe}
        onOpen={(entry) => {
          store.open(entry);
          onClose();
        }}
        onDelete={(entry) => store.remove(entry)}
      />
    </Dialog>
  );
}
