// The players' cards that stand around the board, in a game and in a replay.

import { isPartyGame, type PlayerView, type PowerUpKind } from '@games/bomberman-core';
import { type Seat, winsOf } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PLAYER_COLORS, Sprite, type SpriteName } from '../../art/index.ts';
import { words } from '../../words/index.ts';
import { PlayerSprite, TeamBadge, Trophies } from './badges.tsx';
import type { HudProps } from './hud.tsx';

const HELD_ITEMS = ['mount', 'remote', 'throw', 'kick', 'pierce', 'line', 'ghost'] as const;

interface Item {
  sprite: SpriteName;
  name: string;
  amount?: string | number;
}

interface Card {
  seat: number;
  who?: Seat;
  /** A person's own name. */
  name?: string;
  /** Online, it marks the people at this screen. */
  isOwn?: boolean;
  team?: number;
  cups?: { wins: number; firstTo: number };
  /** A player in the fog has none. */
  known?: { lives: number; score: number; items: Item[] };
  /** In a battle of one life each, the lives show only once a player has more. */
  showsLives: boolean;
}

/** A card for each player: who it is, lives or wins, and power-ups. */
export function PlayerCards({ view, config, battle, seats, people, names }: HudProps): VNode {
  const wins = battle && winsOf(battle, view);
  const cards = view.players.flatMap((player, seat): Card | [] => {
    const startsOut = config.mode === 'battle' && config.carry?.[seat]?.lives === 0;
    if (startsOut || seats?.[seat] === 'empty') return [];
    const { lives, score, team, hidden } = player;
    const items = itemsOf(player, config.rules.moveTicks);
    return {
      seat,
      who: seats?.[seat],
      name: names?.[seat],
      isOwn: names && people?.includes(seat),
      team,
      cups: battle && { wins: wins?.[seat] ?? 0, firstTo: battle.firstTo },
      known: hidden ? undefined : { lives, score: battle ? 0 : score, items },
      showsLives: !!battle && lives > 1,
    };
  });
  // Most ticks with events change no card, and eight cards are costly to render within a frame.
  const list = useMemo(
    () => cards.map((card) => <PlayerCard key={card.seat} {...card} />),
    [JSON.stringify(cards)],
  );
  return (
    <ul
      class="bomb-cards"
      data-many={view.players.length > 4}
      data-party={isPartyGame(config)}
      data-named={!!names?.some(Boolean)}
    >
      {list}
    </ul>
  );
}

function itemsOf(player: PlayerView, baseMoveTicks: number): Item[] {
  const t = words.value;
  const item = (kind: PowerUpKind, amount?: Item['amount']): Item => ({
    sprite: `power-${kind}`,
    name: t.powerUps[kind].name,
    amount,
  });
  const speedUp = Math.round((baseMoveTicks / player.moveTicks - 1) * 100);
  const items = [item('bomb', player.bombs), item('range', player.range)];
  if (speedUp > 0) items.push(item('speed', `+${speedUp}%`));
  if (player.disease)
    items.push({ sprite: `disease-${player.disease}`, name: t.diseases[player.disease].name });
  if (player.shieldTicks) items.push(item('shield'));
  return [...items, ...HELD_ITEMS.filter((kind) => player[kind]).map((kind) => item(kind))];
}

function PlayerCard({ seat, who, name, isOwn, team, cups, known, showsLives }: Card): VNode {
  const t = words.value;
  const isOut = known?.lives === 0;
  const heart = <Sprite name="heart" size={16} alt={t.game.lives} />;
  return (
    <li
      class="bomb-card"
      data-seat={seat}
      data-out={isOut}
      aria-current={isOwn}
      data-hidden={!known}
      style={{ '--seat': PLAYER_COLORS[seat] }}
    >
      <PlayerSprite seat={seat} pose={isOut ? 'out' : undefined} />
      {team !== undefined && (
        <span class="bomb-card-team">
          <TeamBadge team={team} />
        </span>
      )}
      <span class="bomb-card-name">
        <bdi>{name ?? t.players[seat]}</bdi>
        {isOut && <span class="visually-hidden">, {t.game.out}</span>}{' '}
        {who && who !== 'person' && <small>{t.seats[who]}</small>}
      </span>
      {cups ? (
        <Trophies {...cups} />
      ) : (
        <span class="bomb-tally">
          {heart}
          {known?.lives ?? '?'} <b>{known?.score}</b>
        </span>
      )}
      <span class="bomb-power-ups">
        {!known && <small>{t.game.unseen}</small>}
        {showsLives && (
          <span>
            {heart}
            {known?.lives}
          </span>
        )}
        {known?.items.map(({ sprite, name, amount }) => (
          <span key={sprite} data-counted={amount !== undefined}>
            <Sprite name={sprite} size={16} alt={name} />
            {amount}
          </span>
        ))}
      </span>
    </li>
  );
}
