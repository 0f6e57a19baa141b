// The way into a room: make one, find strangers, or type a code.

import { parseRoomCode, parseRoomLink, type RoomGame } from '@games/netcode';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../../i18n/language.ts';
import { words as shellWords } from '../../i18n/words.ts';
import { findGame } from '../../registry.ts';
import { Button, Group, PixelImage, TextField, Window } from '../../ui/index.ts';
import { current, enter, enterByCode, leave } from '../current.ts';
import { onlineIcon } from '../icon.ts';
import { ownNames } from '../names.ts';
import { SavedRounds } from '../saved-rounds.tsx';
import { typedNames } from '../saves.ts';
import { findServerProblem, serverUrl } from '../server.ts';
import { type Ending, words } from '../words.ts';
import { EndingMessage } from './ending.tsx';
import { NameField } from './name-field.tsx';

const ROOM_GAMES: readonly RoomGame[] = ['minesweeper', 'bomberman'];

export function Home(props: { game: string; hasBadCode: boolean }): VNode {
  const t = words.value;
  const [game, setGame] = useState(ROOM_GAMES.find((name) => name === props.game) ?? 'bomberman');
  const [problem, setProblem] = useState<Ending>();
  const session = current.value;
  const ending = session?.ending.value;
  const isEntering = session !== undefined && !ending;

  const checkServer = (): void => void findServerProblem().then(setProblem);
  useLayoutEffect(checkServer, []);
  const start = (type: 'create' | 'quick'): void => {
    if (!isEntering) enter({ type, game, names: ownNames() });
  };
  const retry = (): void => {
    leave();
    setProblem(undefined);
    checkServer();
  };

  return (
    <Window title={shellWords.value.playOnline} icon={onlineIcon} class="accessory online-home">
      {problem ? (
        <EndingMessage reason={problem} onRetry={retry} />
      ) : (
        <>
          <p>{t.intro}</p>
          <NameField person={0} value={typedNames.value[0] ?? ''} />
          <Group label={t.game}>
            <div class="online-pair online-games">
              {ROOM_GAMES.map((name) => (
                <GameButton
                  key={name}
                  name={name}
                  pressed={name === game}
                  onClick={() => setGame(name)}
                />
              ))}
            </div>
            <div class="online-pair online-start">
              <Button primary onClick={() => start('create')}>
                {t.create}
              </Button>
              <Button onClick={() => start('quick')}>{t.quickPlay}</Button>
            </div>
          </Group>
          <JoinForm hasBadCode={props.hasBadCode} />
          {ending && <EndingMessage {...ending} />}
          <p role="status" class="online-status">
            {isEntering && t.connecting}
          </p>
        </>
      )}
      <SavedRounds />
    </Window>
  );
}

function GameButton({ name, ...button }: { name: string; pressed: boolean; onClick(): void }) {
  const game = findGame(name);
  return (
    <Button {...button}>
      {game && <PixelImage art={game.icon} scale={3} />}
      {game?.title[language.value]}
    </Button>
  );
}

function JoinForm({ hasBadCode }: { hasBadCode: boolean }): VNode {
  const t = words.value;
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<'badCode' | undefined>(hasBadCode ? 'badCode' : undefined);

  function join(event: Event, watch: boolean): void {
    event.preventDefault();
    const code = parseRoomLink(typed)?.code ?? parseRoomCode(typed);
    setFault(code ? undefined : 'badCode');
    if (code) enterByCode(code, watch);
  }

  // One server may go by several addresses, so a link is only doubted once its code has failed.
  const link = parseRoomLink(typed);
  const isNotFound = current.value?.ending.value?.reason === 'room-not-found';
  const shownFault = isNotFound && link && link.server !== serverUrl() ? 'otherServer' : fault;

  return (
    <Group label={t.joinRoom}>
      <form class="online-join" onSubmit={(event) => join(event, false)}>
        <TextField
          label={t.code}
          value={typed}
          error={shownFault && t[shownFault]}
          autocapitalize="characters"
          onChange={setTyped}
        />
        <div class="online-pair">
          <Button type="submit">{t.join}</Button>
          <Button onClick={(event) => join(event, true)}>{t.watch}</Button>
        </div>
      </form>
    </Group>
  );
}
