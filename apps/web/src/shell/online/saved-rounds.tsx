import type { VNode } from 'preact';
import { language } from '../i18n/language.ts';
import { findGame } from '../registry.ts';
import { watchReplay } from '../replay/actions.tsx';
import { words as replayWords } from '../replay/words.ts';
import { SavedEntries } from '../ui/index.ts';
import { type SavedRound, savedRounds } from './saves.ts';
import { words } from './words.ts';

function describe({ players, replay }: SavedRound): string {
  return `${findGame(replay.game)?.title[language.value] ?? replay.game}: ${players.join(', ')}`;
}

/** The replays of the player's online rounds, in the Online window and the Saves window. */
export function SavedRounds(): VNode {
  const t = words.value;
  return (
    <section class="saves-of-game">
      <h2>{t.savedRounds}</h2>
      <SavedEntries
        list={savedRounds}
        label={t.savedRounds}
        openLabel={replayWords.value.play}
        describe={describe}
        onOpen={({ data }) => watchReplay(data.replay)}
      />
    </section>
  );
}
