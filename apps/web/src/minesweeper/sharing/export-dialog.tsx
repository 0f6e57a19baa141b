// Shows a game's board in the forms that other programs and chats take, to copy or download.

import { GameError, loadMinesweeper } from '@games/minesweeper-core';
import { formatBoard } from '@games/minesweeper-core/formats';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { decodeText, download } from '../../shell/files/files.ts';
import { words as shellWords } from '../../shell/i18n/words.ts';
import { closeShellDialog } from '../../shell/overlay.ts';
import { copyField } from '../../shell/routing/share.tsx';
import { Button, Dialog, Select } from '../../shell/ui/index.ts';
import type { Cell } from '../cell.ts';
import { useSolver } from '../coach/solver.ts';
import { words as gameWords } from '../words/index.ts';
import { words } from './words.ts';

const FORMATS = ['grid', 'tatham', 'zini', 'chat', 'chat-emoji', 'hex'] as const;

type Format = (typeof FORMATS)[number];

export function ExportDialog({ replay }: { replay: unknown }): VNode {
  const t = words.value;
  const shell = shellWords.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [format, setFormat] = useState<Format>('grid');
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  const layout = useMemo(() => layoutOf(replay), [replay]);
  const first = useSolver('firstOpenedCell', replay)?.output;
  const text = useMemo(() => write(layout, first, format), [layout, first, format]);

  const actions = (
    <>
      <Button
        primary
        disabled={!text}
        onClick={async () => setOutcome(await copyField(field.current))}
      >
        {shell.copy}
      </Button>
      <Button
        disabled={!text}
        onClick={() => download(`board-${format}.txt`, `${text}\n`, 'text/plain')}
      >
        {t.download}
      </Button>
      <Button onClick={closeShellDialog}>{shell.close}</Button>
    </>
  );
  return (
    <Dialog title={gameWords.value.end.exportBoard} onClose={closeShellDialog} actions={actions}>
      <Select<Format>
        label={t.format}
        value={format}
        options={FORMATS.map((value) => ({ value, label: t.formats[value] }))}
        onChange={(chosen) => {
          setFormat(chosen);
          setOutcome(undefined);
        }}
      />
      <label class="field stacked">
        {t.text}
        <textarea
          ref={field}
          readOnly
          rows={8}
          wrap={/^(grid|chat)/.test(format) ? 'off' : 'soft'}
          value={text}
        />
      </label>
      <p role="status" class="one-line">
        {outcome ? shell[outcome] : text ? t.length(text.length) : t.tooLarge}
      </p>
    </Dialog>
  );
}

function layoutOf(replay: unknown): readonly string[] {
  const game = loadMinesweeper(replay);
  const toLayout = (row: string): string => row.replace(/[^*FX]/g, '.').replace(/[FX]/g, '*');
  return game.config.layout ?? game.view().rows.map(toLayout);
}

/** Empty if the format cannot hold a board of that size. */
function write(layout: readonly string[], start: Cell | undefined, format: Format): string {
  try {
    return decodeText(formatBoard({ layout, start }, format)).trimEnd();
  } catch (error) {
    if (error instanceof GameError) return '';
    throw error;
  }
}
