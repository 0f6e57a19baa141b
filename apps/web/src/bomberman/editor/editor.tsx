import type { Point } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { describeDetails } from '../../shell/i18n/errors.ts';
import { shareLink } from '../../shell/routing/share.tsx';
import { mirror, type PixelArt } from '../../shell/stage/pixel-art.ts';
import { Button, Checkbox, Group, Toolbar } from '../../shell/ui/index.ts';
import { strip } from '../art/rows.ts';
import { Board } from './board.tsx';
import { type Draft, withMap } from './draft.ts';
import { findFault, findWalledOff, tilesAtFault } from './faults.ts';
import { formatLink } from './map-text.ts';
import { optionsOf } from './options.ts';
import { Palette } from './palette.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import { MapsDialog } from './saved-maps.tsx';
import { Settings } from './settings.tsx';
import { editorStore } from './store.ts';
import { TextDialog } from './text-dialog.tsx';
import { BLOCK_TOOL } from './tools.ts';
import { words } from './words.ts';
import './editor.css';

const glyphs = strip`
  ..#...... .####....
  .##...... #....#...
  #######.. #.##.#...
  .##....#. #.##.#...
  ..#.....# #....#...
  ........# .#####...
  ........# .....###.
  .......#. ......###
  ...####.. .......##
`;
const palette = { '#': 'currentColor' };
const undoGlyph: PixelArt = { rows: glyphs(0), palette };
const redoGlyph = mirror(undoGlyph);
const zoomGlyph: PixelArt = { rows: glyphs(1), palette };

interface EditorProps {
  /** Gets the map with its rules, as options for the engine. */
  onPlay(options: Draft): void;
  onExit(): void;
}

/** The line under the map, and the tiles that it refers to. */
interface Status {
  level: 'ready' | 'warning' | 'fault';
  text: string;
  marks: Point[];
}

function statusOf(draft: Draft, t: typeof words.value): Status {
  const fault = findFault(draft);
  if (fault) {
    const text = t.advice(fault, draft) ?? describeDetails(fault);
    return { level: 'fault', text, marks: tilesAtFault(draft, fault) };
  }
  const marks = findWalledOff(draft);
  if (marks.length === 0) return { level: 'ready', text: t.ready, marks };
  const text = draft.mode === 'classic' ? t.walledOffEnemy : t.walledOffStart;
  return { level: 'warning', text, marks };
}

function undoByKey(event: KeyboardEvent): void {
  const isInDialog = event.target instanceof Element && event.target.closest('dialog');
  if (isInDialog || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  // A layout without Latin letters has these shortcuts on the keys where QWERTY has them.
  const key = /^[ -~]$/.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (key !== 'KeyZ' && key !== 'KeyY') return;
  event.preventDefault();
  if (key === 'KeyY' || event.shiftKey) editorStore().redo();
  else editorStore().undo();
}

export function Editor({ onPlay, onExit }: EditorProps): VNode {
  const t = words.value;
  const editor = editorStore();
  const { draft } = editor;
  const [tool, setTool] = useState(BLOCK_TOOL);
  const [mirrored, setMirrored] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const [dialog, setDialog] = useState<'rules' | 'text' | 'maps'>();
  const status = useMemo(() => statusOf(draft, t), [draft, t]);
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
          disabled={!editor.canUndo}
          onClick={() => editor.undo()}
        />
        <Button
          icon={redoGlyph}
          label={t.redo}
          disabled={!editor.canRedo}
          onClick={() => editor.redo()}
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
          disabled={status.level === 'fault'}
          onClick={() => onPlay(optionsOf(draft))}
        >
          {t.play}
        </Button>
      </Toolbar>
      <Board
        draft={draft}
        tool={tool}
        mirrored={mirrored}
        zoomed={zoomed}
        marks={status.marks}
        helpId={helpId}
        onChange={(map) => editor.edit(withMap(draft, map))}
        onTool={setTool}
      />
      <p class="bomb-editor-status" role="status" data-level={status.level}>
        {status.text}
      </p>
      <div class="bomb-editor-side">
        <Palette tool={tool} boss={draft.boss} onTool={setTool} />
        <Group label={t.settings}>
          <Settings draft={draft} />
          <div class="row">
            <Button onClick={() => setDialog('rules')}>{t.rules}</Button>
            <Checkbox label={t.mirror} checked={mirrored} onChange={setMirrored} />
          </div>
        </Group>
        <div class="row">
          <Button onClick={() => shareLink('bomberman', 'map', formatLink(draft))}>
            {t.share}
          </Button>
          <Button onClick={() => setDialog('text')}>{t.text}</Button>
          <Button onClick={() => setDialog('maps')}>{t.maps}</Button>
        </div>
        <p id={helpId} class="bomb-editor-keys">
          {t.keys}
        </p>
        <p class="bomb-editor-fingers">{t.fingers}</p>
      </div>
      {dialog === 'rules' && <RulesDialog onClose={closeDialog} />}
      {dialog === 'text' && <TextDialog draft={draft} onClose={closeDialog} />}
      {dialog === 'maps' && <MapsDialog onClose={closeDialog} />}
    </div>
  );
}
