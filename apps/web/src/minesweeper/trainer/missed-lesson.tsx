import { definition, openReplay } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinkButton } from '../../shell/ui/index.ts';
import type { ReviewedGuess } from '../coach/use-coach.ts';
import { routeOf } from '../routes.ts';
import { findMissedLesson } from './lessons.ts';
import { words } from './words.ts';

/** A link to the lesson that shows why the cell named by the review was safe. */
export function MissedLesson({ replay, guess }: ReviewedGuess): VNode | null {
  const t = words.value;
  const lesson = useMemo(
    () =>
      guess.safe && findMissedLesson(openReplay(definition, replay).seek(guess.step), guess.safe),
    [replay, guess],
  );
  if (!lesson) return null;
  return (
    <LinkButton to={routeOf(`learn/${lesson}`)} class="mines-offer">
      {t.offer(t.lessons[lesson].name)}
    </LinkButton>
  );
}
