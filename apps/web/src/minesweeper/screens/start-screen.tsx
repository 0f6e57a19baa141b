// The start screen: the choice of a board, and the list of unfinished games.

import type { RenderableProps, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chooseAndOpenFile } from '../../shell/files/open.ts';
import { words as shellWords } from '../../shell/i18n/words.ts';
import {
  Button,
  GameWindow,
  LinkButton,
  PixelImage,
  SavedEntries,
  Toolbar,
} from '../../shell/ui/index.ts';
import { beginOrResume, deleteGame, resume } from '../play/current.ts';
import { dailyGame, randomGame } from '../play/new-game.ts';
import type { Session } from '../play/session.ts';
import { goTo, routeOf } from '../routes.ts';
import { type SavedGame, savedGames } from '../saves/games.ts';
import { lastChoice } from '../saves/settings.ts';
import { showPasteDialog } from '../sharing/dialogs.tsx';
import { formatTime, nameGame, showFailure, words } from '../words/index.ts';
import { BoardChooser, validateChoice } from './board-chooser.tsx';
import { LOGO } from './icons.ts';
import { SettingsDialog } from './settings-dialog.tsx';

export function StartScreen(): VNode {
  const t = words.value;
  const [choice, setChoice] = useState(lastChoice.value);
  const [generating, setGenerating] = useState(false);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const errors = validateChoice(choice, t);
  // A board that comes after the player has left must not pull them back.
  const hasLeft = useRef(false);
  useLayoutEffect(
    () => () => {
      hasLeft.current = true;
    },
    [],
  );

  const open = async (makeGame: () => Promise<Session>): Promise<void> => {
    if (generating) return;
    setGenerating(true);
    const session = await makeGame().catch(showFailure);
    setGenerating(false);
    if (!session || hasLeft.current) return;
    goTo(beginOrResume(session));
  };
  const start = (event: Event): void => {
    event.preventDefault();
    if (Object.values(errors).some(Boolean)) return;
    lastChoice.set(choice);
    void open(() => randomGame(choice));
  };

  return (
    <GameWindow game="minesweeper" class="mines-front">
      <Toolbar class="mines-menu">
        <Button onClick={() => open(dailyGame)}>{t.start.daily}</Button>
        <LinkButton to="online/minesweeper">{shellWords.value.playOnline}</LinkButton>
        <LinkButton to={routeOf('learn')}>{t.start.learn}</LinkButton>
        <LinkButton to={routeOf('statistics')}>{t.statistics.title}</LinkButton>
        <LinkButton to={routeOf('analyse')}>{t.game.analyse}</LinkButton>
        <Button onClick={() => setSettingsOpen(true)}>{t.settings.title}</Button>
        <Button onClick={() => chooseAndOpenFile()}>{t.start.open}</Button>
        <Button onClick={showPasteDialog}>{t.start.paste}</Button>
      </Toolbar>
      <div class="mines-logo">
        <PixelImage art={LOGO} scale={6} />
        <p>{t.title}</p>
      </div>
      <SavedGames onlyUnfinished />
      <form class="mines-setup" onSubmit={start} noValidate>
        <BoardChooser choice={choice} errors={errors} onChange={setChoice} />
        <Button primary type="submit" class="mines-start">
          {generating && (choice.kind === 'no-guess' || choice.bbbv)
            ? t.start.generating
            : t.start.start}
        </Button>
      </form>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </GameWindow>
  );
}

/** The Saves window shows this too, with the finished games. */
export function SavedGames({
  onlyUnfinished,
}: RenderableProps<{ onlyUnfinished?: boolean }>): VNode {
  const t = words.value;
  const entries = savedGames.entries.filter(({ data }) =>
    onlyUnfinished ? data.status === 'playing' : data.status !== 'ready',
  );
  const describe = (game: SavedGame): string => {
    const result = (game.status === 'won' || game.status === 'lost') && t.start[game.status];
    const details = [formatTime(game.elapsedMs ?? 0, t), result].filter(Boolean).join(', ');
    return `${nameGame(game, t)} (${details})`;
  };
  return (
    <SavedEntries
      list={savedGames}
      entries={entries}
      label={onlyUnfinished ? t.start.unfinished : t.start.saved}
      openLabel={onlyUnfinished ? t.start.resume : t.start.openSaved}
      describe={describe}
      onOpen={(entry) => resume(entry) && goTo('play')}
      onDelete={deleteGame}
    />
  );
}
