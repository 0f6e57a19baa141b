import type { ComponentChildren, VNode } from 'preact';
import { Button, Well } from '../../ui/index.ts';
import { reloadFromServer } from '../server.ts';
import { type Ending, words } from '../words.ts';

const NEEDS_RELOAD: readonly Ending[] = ['client-outdated', 'bad-message', 'not-loaded'];
const FINAL: readonly Ending[] = ['no-server', 'removed', 'idle', 'room-not-found'];

interface EndingProps {
  reason: Ending;
  detail?: string;
  onRetry?(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Says why the player is not in a room, and offers what may help. */
export function EndingMessage({ reason, detail, onRetry, children }: EndingProps): VNode {
  const t = words.value;
  const needsReload = NEEDS_RELOAD.includes(reason);
  // Without a connection, the service worker's copy is the only one there is.
  const reload = reason === 'client-outdated' ? reloadFromServer : () => location.reload();
  return (
    <>
      <Well>
        <p role="alert">
          {t.withDetail(t.endings[reason], reason === 'bad-settings' ? detail : undefined)}
        </p>
      </Well>
      <div class="accessory-actions online-status">
        {needsReload && (
          <Button primary onClick={reload}>
            {t.reload}
          </Button>
        )}
        {onRetry && !needsReload && !FINAL.includes(reason) && (
          <Button primary onClick={onRetry}>
            {t.tryAgain}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
