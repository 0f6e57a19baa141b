import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Button, Dialog } from '../../shell/ui/index.ts';
import { ICONS } from '../icons.ts';
import { restart } from '../play/restart.ts';
import type { Session } from '../play/session.ts';
import { words } from '../words/index.ts';
import { Tool } from './tool.tsx';

/** A stray finger must not throw away a game that has taken longer than this. */
const LONG_GAME_MS = 60_000;

export function RestartTool({ session }: { session: Session }): VNode {
  const t = useLive(words).game;
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    void restart(session);
  };
  const onClick = (): void => {
    if (session.game.status !== 'playing' || session.elapsedMs < LONG_GAME_MS) confirm();
    else {
      session.setPaused(true);
      setAsking(true);
    }
  };
  const actions = (
    <>
      <Button onClick={confirm}>{t.restart}</Button>
      <Button primary onClick={close}>
        {t.keep}
      </Button>
    </>
  );
  return (
    <>
      <Tool icon={ICONS.restart} label={t.restart} shortcut="F2" onClick={onClick} />
      {asking && (
        <Dialog title={t.restart} onClose={close} actions={actions}>
          <p>{t.giveUp}</p>
        </Dialog>
      )}
    </>
  );
}
