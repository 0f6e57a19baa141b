import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { linkTo } from './link.ts';
import { useLive } from './live.ts';
import { notify } from './notices.ts';
import { closeShellDialog, shellDialog } from './overlay.ts';
import { Problem } from './problem.ts';
import { Button, Dialog } from './ui/index.ts';
import { words } from './words.ts';

/** Chat programs tend to cut messages at about this length. */
const LONG_LINK = 2000;

/** Shows the player a link that opens `text` in a game. */
export function shareLink(game: string, kind: string, text: string): void {
  try {
    shellDialog.set(<ShareDialog link={linkTo(game, kind, text)} />);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.message, 'error');
  }
}

function ShareDialog({ link }: { link: string }): VNode {
  const t = useLive(words);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // Over plain http there is no clipboard API, but the old command still copies a selection.
      setOutcome(document.execCommand('copy') ? 'copied' : 'copyByHand');
    }
  }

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
