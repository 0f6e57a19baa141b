import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { loadCode, Problem } from '../files/problem.ts';
import { words } from '../i18n/words.ts';
import { notify } from '../notices.ts';
import { closeShellDialog, shellDialog } from '../overlay.ts';
import { Button, Dialog } from '../ui/index.ts';

/** Chat programs tend to cut messages at about this length. */
const LONG_LINK = 2000;

/** Shows the player a link that opens `text` in a game. */
export async function shareLink(game: string, kind: string, text: string): Promise<void> {
  try {
    const { linkTo } = await loadCode(import('./link.ts'));
    shellDialog.value = <ShareDialog link={linkTo(game, kind, text)} />;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.message, 'error');
  }
}

/** Copies a field's text, and returns the key of the words that say how it went. */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<'copied' | 'copyByHand'> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return 'copied';
  } catch {
    // Over plain http there is no clipboard API, but the old command still copies a selection.
    return document.execCommand('copy') ? 'copied' : 'copyByHand';
  }
}

function ShareDialog({ link }: { link: string }): VNode {
  const t = words.value;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  const copy = async (): Promise<void> => setOutcome(await copyField(field.current));

  const actions = (
    <>
      <Button primary onClick={copy}>
        {t.copy}
      </Button>
      <Button onClick={closeShellDialog}>{t.close}</Button>
    </>
  );
  return (
    <Dialog title={t.share} onClose={closeShellDialog} actions={actions}>
      <p>{t.linkHoldsAll}</p>
      <label class="field stacked">
        {t.link}
        <input ref={field} readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
      </label>
      {link.length > LONG_LINK && <p>{t.longLink(link.length)}</p>}
      <p role="status" class="one-line">
        {outcome && t[outcome]}
      </p>
    </Dialog>
  );
}
