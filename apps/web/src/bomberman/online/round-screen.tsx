import type { BombermanSettings } from '@games/netcode/bomberman';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoundScreenProps } from '../../shell/online/game.ts';
import type { GameSource } from '../play/source.ts';
import { describeRound } from '../screens/game/announcements.ts';
import { Arena } from '../screens/game/arena.tsx';
import { useSound } from '../sound/use-sound.ts';
import { words as gameWords } from '../words/index.ts';
import { followRound } from './session.ts';
import { words } from './words.ts';

/** A round on a server, in the arena of local play. */
export function RoundScreen(props: RoundScreenProps<BombermanSettings>): VNode {
  const { channel, roundId, seats } = props;
  const sound = useSound();
  const [source, setSource] = useState<GameSource>();
  useLayoutEffect(() => {
    const names = seats.map(({ name, who }) => (who === 'person' ? name : undefined));
    return followRound(channel, { roundId, names }, setSource);
  }, [channel]);

  return (
    <div class="bomb-screen">
      {source && (
        <Arena source={source} sound={sound}>
          <Notice source={source} />
        </Arena>
      )}
    </div>
  );
}

/** Why the board is all fog, or how the round has ended. No panel comes between two rounds. */
function Notice({ source }: { source: GameSource }): VNode | null {
  const { view, phase } = source.status.value;
  const { battle, names } = source.setup;
  if (view.status === 'playing') {
    const seesNothing = phase === 'playing' && /^\?+$/.test(view.rows.join(''));
    return seesNothing ? <p class="bomb-banner">{words.value.fog}</p> : null;
  }
  const levelEnd = gameWords.value.end[view.status === 'won' ? 'won' : 'lost'];
  return (
    <p class="bomb-banner" data-kind="result">
      {battle ? describeRound(battle, view, names) : levelEnd}
    </p>
  );
}
