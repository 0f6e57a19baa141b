import type { Point } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { shareLink } from '../../shell/share.tsx';
import { Button, Checkbox, Group, Toolbar } from '../../shell/ui/index.ts';
import { Board } from './board.tsx';
import type { Draft } from './draft.ts';
import { findFault, findWalledOff } from './faults.ts';
import { redoGlyph, undoGlyph, zoomGlyph } from './glyphs.ts';
import { redo, undo } from './history.ts';
import { formatLink } from './map-text.ts';
import { Palette } from './palette.tsx';
import { edit, history, travel } from './session.ts';
import { Settings } from './settings.tsx';
import { ShelfDialog } from './shelf-dialog.tsx';
import { TextDialog } from './text-dialog.tsx';
import type { Tool } from './tools.ts';
import { words } from './words.ts';
import './editor.css';

interface EditorProps {
  onPlay(draft: Draft): void;
  onExit(): void;
}

interface Verdict {
  level: 'ready' | 'doubt' | 'fault';
  text: string;
  marks: Point[];
}

function judge(draft: Draft, t: ReturnType<typeof words.get>): Verdict {
  const fault = findFault(draft);
  if (fault)
    return { level: 'fault', text: t.fault(fault), marks: 'at' in fault ? [fault.at] : [] };
  const marks = findWalledOff(draft);
  if (marks.length === 0) return { level: 'ready', text: t.ready, marks };
  const text = draft.mode === 'classic' ? t.walledOffEnemy : t.walledOffStart;
  return { level: 'doubt', text, marks };
}

function undoByKey(event: KeyboardEvent): void {
  const isInDialog = event.target instanceof Element && event.target.closest('dialog');
  if (isInDialog || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? redo : undo);
}

export function Editor({ onPlay, onExit }: EditorProps): VNode {
  const t = useLive(words);
  const { past, present: draft, future } = useLive(history);
  const [tool, setTool] = useState<Tool>('+');
  const [mirrored, setMirrored] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const [dialog, setDialog] = useState<'text' | 'shelf'>();
  const verdict = useMemo(() => judge(draft, t), [draft, t]);
  const helpId = useId();
  const closeDialog = (): void => setDialog(undefined);

  useLayoutEffect(() => {
    window.addEventListener('keydown', undoByKey);
    return () => window.removeEventListener('keydown', undoByKey);
  }, []);

  return (
    // A gamepad's back button arrives as `cancel`.
    <div class="bomb-editor" onCancel={onExit}>
      <Toolbar>
        <Button onClick={onExit}>{t.back}</Button>
        <Button
          icon={undoGlyph}
          label={t.undo}
          disabled={!past.length}
          onClick={() => travel(undo)}
        />
        <Button
          icon={redoGlyph}
          label={t.redo}
          disabled={!future.length}
          onClick={() => travel(redo)}
        />
        <Button
          icon={zoomGlyph}
          label={t.zoom}
          pressed={zoomed}
          onClick={() => setZoomed(!zoomed)}
        />
        <Button
          primary
          data-default
          disabled={verdict.level === 'fault'}
          onClick={() => onPlay(draft)}
        >
          {t.play}
        </Button>
      </Toolbar>
      <Board
        map={draft.map}
        tool={tool}
        mirrored={mirrored}
        zoomed={zoomed}
        marks={verdict.marks}
        helpId={helpId}
        onChange={(map) => edit({ ...draft, map })}
        onTool={setTool}
      />
      <p class="bomb-editor-verdict" role="status" data-level={verdict.level}>
        {verdict.text}
      </p>
      <div class="bomb-editor-side">
        <Palette tool={tool} onTool={setTool} />
        <Group label={t.settings}>
          <Settings draft={draft} />
          <Checkbox label={t.mirror} checked={mirrored} onChange={setMirrored} />
        </Group>
        <div class="row">
          <Button onClick={() => shareLink('bomberman', 'map', formatLink(draft))}>
            {t.share}
          </Button>
          <Button onClick={() => setDialog('text')}>{t.text}</Button>
          <Button onClick={() => setDialog('shelf')}>{t.maps}</Button>
        </div>
        <p id={helpId} class="bomb-editor-keys">
          {t.keys}
        </p>
        <p class="bomb-editor-fingers">{t.fingers}</p>
      </div>
      {dialog === 'text' && <TextDialog draft={draft} onClose={closeDialog} />}
      {dialog === 'shelf' && <ShelfDialog onClose={closeDialog} />}
    </div>
  );
}
