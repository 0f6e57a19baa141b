import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openFile } from '../../shell/files/open.ts';
import { words as shellWords } from '../../shell/i18n/words.ts';
import { closeShellDialog } from '../../shell/overlay.ts';
import { Button, Dialog, TextArea } from '../../shell/ui/index.ts';
import { words as gameWords } from '../words/index.ts';
import { words } from './words.ts';

/** A phone pastes only into a field. Text that does not open stays there, to be corrected. */
export function PasteDialog(): VNode {
  const t = words.value;
  const [text, setText] = useState('');
  const open = async (file: File): Promise<void> => {
    if (await openFile(file)) closeShellDialog();
  };
  /** The field would ignore a screenshot. */
  const openPastedFile = ({ clipboardData }: ClipboardEvent): void => {
    const file = clipboardData?.files[0];
    if (file && !clipboardData.getData('text')) void open(file);
  };
  const actions = (
    <>
      <Button primary disabled={text.trim() === ''} onClick={() => open(new File([text], ''))}>
        {t.open}
      </Button>
      <Button onClick={closeShellDialog}>{shellWords.value.close}</Button>
    </>
  );
  return (
    <Dialog title={gameWords.value.start.paste} onClose={closeShellDialog} actions={actions}>
      <p>{t.accepted}</p>
      <TextArea label={t.text} value={text} onChange={setText} onPaste={openPastedFile} autoFocus />
    </Dialog>
  );
}
