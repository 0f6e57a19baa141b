import { ADVENTURE, TICKS_PER_SECOND } from '@games/bomberman-core/match';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { crossGlyph } from '../../../shell/ui/glyphs.ts';
import { Button } from '../../../shell/ui/index.ts';
import { Sprite } from '../../art/index.ts';
import { KEYBOARDS } from '../../input/devices.ts';
import { useKeyNames } from '../../input/key-names.ts';
import { stageName } from '../../play/adventure.ts';
import { newEnemy } from '../../play/match.ts';
import type { GameSetup, GameSource } from '../../play/source.ts';
import { keyBindings } from '../../saves/settings.ts';
import { worldOf } from '../../scene/world.ts';
import { words } from '../../words/index.ts';
import { type Introduced, introductionOf } from '../introductions.ts';
import { nameOf } from './announcements.ts';

const LEVEL_TITLE_TICKS = 2 * TICKS_PER_SECOND;
const CARD_TICKS = 7 * TICKS_PER_SECOND;
/** The Adventure's cards have more to explain. */
const ADVENTURE_CARD_TICKS = 12 * TICKS_PER_SECOND;

interface BannersProps {
  source: GameSource;
  children?: ComponentChildren;
}

/** Messages over the board while the game runs. None of them stops play. */
export function Banners({ source, children }: BannersProps): VNode {
  const t = words.value;
  const { phase, view, count, fastForward } = source.status.value;
  const { config, kind, battle, people } = source.setup;
  const isPlaying = phase === 'playing';
  const isAdventure = kind === 'adventure';
  const opensLevel = isPlaying && (isAdventure || kind === 'campaign');
  const introduced = useMemo(() => introducedBy(source.setup), [config]);
  const cardTicks = isAdventure ? ADVENTURE_CARD_TICKS : CARD_TICKS;
  const [closedFor, setClosedFor] = useState<GameSource>();

  return (
    <>
      <div class="bomb-banners" role="status">
        {phase === 'countdown' && (
          <p class="bomb-banner" data-kind="countdown">
            {battle && `${t.round(battle.round)} · `}
            {t.game.getReady} <b>{count}</b>
          </p>
        )}
        {opensLevel && view.tick < LEVEL_TITLE_TICKS && (
          <p class="bomb-banner">
            {t.level(isAdventure ? stageName(view.level) : view.level)} ·{' '}
            {t.worlds[worldOf(config)]}
          </p>
        )}
        {isPlaying && view.closing.length > 0 && view.tick < config.rules.suddenDeathTick && (
          <p class="bomb-banner" data-kind="warning">
            {t.game.hurry}
          </p>
        )}
        {children}
      </div>
      {opensLevel && introduced && view.tick < cardTicks && closedFor !== source && (
        <IntroCard
          kind={introduced}
          people={people.length}
          closesOnEnter={people.length === 1 && view.tick === 0}
          onClose={() => setClosedFor(source)}
        />
      )}
      {isPlaying && <Diseases source={source} />}
      {isPlaying && fastForward !== undefined && (
        <div class="bomb-watching">
          <Button pressed={fastForward} onClick={() => source.toggleFastForward?.()}>
            {t.game.fastForward}
          </Button>
        </div>
      )}
    </>
  );
}

/** A disease changes what the keys do, so each person who has one is told which. */
function Diseases({ source }: { source: GameSource }): VNode {
  const t = words.value;
  const { players } = source.status.value.view;
  const { people, names } = source.setup;
  const lines = people.map((seat) => {
    const { disease, lives } = players[seat] ?? {};
    if (!disease || !lives) return null;
    return (
      <p key={seat} class="bomb-banner">
        <Sprite name={`disease-${disease}`} size={22} /> {nameOf(seat, names)}:{' '}
        {t.diseases[disease].name}
      </p>
    );
  });
  return <div class="bomb-diseases">{lines}</div>;
}

function introducedBy({ kind, config }: GameSetup): Introduced | undefined {
  if (kind === 'adventure') return ADVENTURE[config.level - 1]?.introduces;
  return kind === 'campaign' ? newEnemy(config) : undefined;
}

interface IntroCardProps {
  kind: Introduced;
  people: number;
  /** In co-op Enter is the second player's only bomb key, and after a pause it is meant as one. */
  closesOnEnter: boolean;
  onClose(): void;
}

function IntroCard({ kind, people, closesOnEnter, onClose }: IntroCardProps): VNode {
  const t = words.value;
  const { sprite, heading, name, about } = introductionOf(kind);
  const names = useKeyNames();
  const needsKey =
    (kind === 'remote' || kind === 'throw') && !matchMedia('(pointer: coarse)').matches;
  const keys = KEYBOARDS.slice(0, people).map((set) => names.ofKey(keyBindings.value[set].use));

  // Whoever presses Enter before any other key means "OK", not "drop a bomb at my feet".
  useLayoutEffect(() => {
    if (!closesOnEnter) return undefined;
    const onFirstKey = (event: KeyboardEvent): void => {
      if (event.repeat) return;
      stop();
      if (event.key !== 'Enter') return;
      event.preventDefault();
      onClose();
    };
    const stop = (): void => removeEventListener('keydown', onFirstKey, { capture: true });
    addEventListener('keydown', onFirstKey, { capture: true });
    return stop;
  }, []);

  return (
    <aside class="bomb-intro-card" aria-label={heading}>
      <Sprite name={sprite} />
      <strong>
        {heading}: {name}
      </strong>
      <span>
        {about} {needsKey && people > 0 && t.game.useKeys(keys)}
      </span>
      <Button icon={crossGlyph} label={t.game.closeCard} onClick={onClose} />
    </aside>
  );
}
