import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { chooseAndOpenFile } from '../../shell/open.ts';
import { Button, GameWindow, LinkButton, PixelImage, Toolbar } from '../../shell/ui/index.ts';
import { showFailure } from '../failure.ts';
import { LOGO } from '../icons.ts';
import { beginOrResume, resume } from '../play/current.ts';
import { deal, dealDaily } from '../play/deal.ts';
import { idOf, saves } from '../play/saves.ts';
import type { Session } from '../play/session.ts';
import { goTo, routeOf } from '../routes.ts';
import { lastChoice } from '../settings.ts';
import { formatTime, nameBoard } from '../words/format.ts';
import { words } from '../words/index.ts';
import { BoardChooser, faultsOf } from './board-chooser.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function StartScreen(): VNode {
  const t = useLive(words);
  const [choice, setChoice] = useState(lastChoice.get);
  const [dealing, setDealing] = useState(false);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const faults = faultsOf(choice, t);
  // A board that comes after the player has left must not pull them back.
  const hasLeft = useRef(false);
  useLayoutEffect(
    () => () => {
      hasLeft.current = true;
    },
    [],
  );

  const open = async (dealer: () => Promise<Session>): Promise<void> => {
    if (dealing) return;
    setDealing(true);
    const session = await dealer().catch(showFailure);
    setDealing(false);
    if (!session || hasLeft.current) return;
    beginOrResume(session);
    goTo('play');
  };
  const start = (event: Event): void => {
    event.preventDefault();
    if (Object.values(faults).some(Boolean)) return;
    lastChoice.set(choice);
    void open(() => deal(choice));
  };

  return (
    <GameWindow game="minesweeper" class="mines-front">
      <Toolbar>
        <Button onClick={() => open(dealDaily)}>{t.start.daily}</Button>
        <LinkButton to={routeOf('statistics')}>{t.statistics.title}</LinkButton>
        <Button onClick={() => setSettingsOpen(true)}>{t.settings.title}</Button>
        <Button onClick={() => chooseAndOpenFile()}>{t.start.open}</Button>
      </Toolbar>
      <div class="mines-logo">
        <PixelImage art={LOGO} scale={6} />
        <p>{t.title}</p>
        <UnfinishedGames />
      </div>
      <form class="mines-setup" onSubmit={start} noValidate>
        <BoardChooser choice={choice} faults={faults} onChange={setChoice} />
        <Button primary type="submit" class="mines-start">
          {dealing && choice.kind === 'no-guess' ? t.start.dealing : t.start.start}
        </Button>
      </form>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </GameWindow>
  );
}

function UnfinishedGames(): VNode | null {
  const t = useLive(words);
  const unfinished = useLive(saves).filter((save) => save.underWay);
  if (unfinished.length === 0) return null;
  return (
    <ul class="mines-unfinished" aria-label={t.start.unfinished}>
      {unfinished.map((save) => (
        <li key={idOf(save)}>
          <Button onClick={() => resume(save) && goTo('play')}>
            {t.start.resume(nameBoard(save.board, t))} ({formatTime(save.elapsedMs ?? 0, t)})
          </Button>
        </li>
      ))}
    </ul>
  );
}
