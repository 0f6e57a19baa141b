// The list of saved games, and the way from any menu into a match.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Entry } from '../../shell/storage/save-list.ts';
import { SavedEntries } from '../../shell/ui/saved-entries.tsx';
import { stageName } from '../play/adventure.ts';
import { type Match, sidesOf } from '../play/match.ts';
import { goTo } from '../routes.ts';
import { GameSlot, type SavedGame, savedGames } from '../saves/games.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

/** The match that a menu has chosen, until the match screen takes it. */
export const chosenGame = signal<GameSlot | undefined>(undefined);

export function showGame(slot: GameSlot): void {
  chosenGame.value = slot;
  goTo(`play/${slot.state.value.match.kind}`);
}

export function resumeGame(entry: Entry<SavedGame>): void {
  const slot = GameSlot.open(entry);
  if (slot) showGame(slot);
}

export function categoryOf(match: Match): Match['kind'] | 'coop' {
  return match.kind === 'campaign' && match.seats.length > 1 ? 'coop' : match.kind;
}

const replaySummary = v.object({
  config: v.object({ level: v.number(), teams: v.optional(v.array(v.number())) }),
  result: v.nullable(v.object({ winner: v.unknown(), winners: v.optional(v.array(v.number())) })),
});

/** For example "Campaign · Level 2 · Score: 170" or "Battle · Round 3 · 1–1". */
export function describeGame({ match, replay, score, unfinished }: SavedGame): string {
  const t = words.value;
  const { config, result } = v.is(replaySummary, replay) ? replay : {};
  const parts = [t.saved.categories[categoryOf(match)]];
  if (match.kind === 'campaign' && config) parts.push(t.level(config.level));
  if (match.kind === 'adventure' && config) {
    if (match.seats.length > 1) parts.push(t.teams.coop);
    parts.push(t.level(stageName(config.level)));
  }
  if (match.kind === 'battle') {
    const winners = result?.winners ?? [result?.winner];
    const wins = sidesOf(match.seats, config?.teams).map(
      ([seat = 0]) => (match.wins[seat] ?? 0) + (winners.includes(seat) ? 1 : 0),
    );
    parts.push(t.round(match.round), wins.join('–'));
  } else if (score !== undefined) {
    parts.push(t.end.score(score));
  }
  if (!unfinished) parts.push(t.saved.isFinished);
  return parts.join(' · ');
}

export function SavedGames(): VNode {
  const t = words.value;
  const list = (unfinished: boolean): VNode => (
    <SavedEntries
      list={savedGames}
      entries={savedGames.entries.filter(({ data }) => data.unfinished === unfinished)}
      label={unfinished ? t.saved.unfinished : t.saved.finished}
      openLabel={unfinished ? t.end.resume : t.saved.open}
      describe={describeGame}
      onOpen={resumeGame}
    />
  );
  return (
    <>
      {list(true)}
      {list(false)}
    </>
  );
}

export function SavedGamesMenu({ onBack }: { onBack(): void }): VNode {
  const t = words.value;
  return (
    <Panel title={t.saved.title} kind="wide" onBack={onBack}>
      {savedGames.entries.length > 0 ? <SavedGames /> : <p>{t.saved.none}</p>}
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
