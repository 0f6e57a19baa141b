import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText, download, pickFile } from '../../shell/files/files.ts';
import { Button, Dialog, TextArea } from '../../shell/ui/index.ts';
import type { Draft } from './draft.ts';
import { formatMap, MAX_TEXT_LENGTH, parseMap, type TextFault } from './map-text.ts';
import { isSameDraft } from './options.ts';
import { editorStore } from './store.ts';
import { words } from './words.ts';

interface TextDialogProps {
  draft: Draft;
  onClose(): void;
}

/** Shows the map as text, and takes another map from text or a file. */
export function TextDialog({ draft, onClose }: TextDialogProps): VNode {
  const t = words.value;
  const [text, setText] = useState(formatMap(draft));
  const [fault, setFault] = useState<TextFault>();

  function change(next: string): void {
    setText(next);
    setFault(undefined);
  }

  // Faulty text stays in the field, where it can be corrected.
  function apply(source: string): void {
    const parsed = parseMap(source);
    if (!parsed.ok) {
      setFault(parsed.fault);
      return;
    }
    if (!isSameDraft(parsed.draft, draft)) editorStore().add(parsed.draft);
    onClose();
  }

  async function open(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    const bytes =
      file.size > MAX_TEXT_LENGTH ? undefined : await file.arrayBuffer().catch(() => {});
    if (!bytes) return setFault({ type: 'not-a-map' });
    const source = decodeText(new Uint8Array(bytes));
    setText(source);
    apply(source);
  }

  const actions = (
    <>
      <Button primary onClick={() => apply(text)}>
        {t.useText}
      </Button>
      <Button onClick={onClose}>{t.close}</Button>
    </>
  );

  return (
    <Dialog title={t.textTitle} class="bomb-editor-text" onClose={onClose} actions={actions}>
      <TextArea
        label={t.textLabel}
        value={text}
        error={fault && t.textFault(fault)}
        onChange={change}
      />
      <div class="row">
        <Button onClick={open}>{t.openFile}</Button>
        <Button onClick={() => download('bomberman.map', text, 'text/plain')}>{t.saveFile}</Button>
      </div>
    </Dialog>
  );
}
