// The trainer: the list of lessons with the player's progress, or one lesson.

import type { VNode } from 'preact';
import { GameWindow, LinkButton, Toolbar } from '../../shell/ui/index.ts';
import { routeOf } from '../routes.ts';
import { LESSONS, type Lesson } from '../saves/lessons.ts';
import { LessonScreen } from './lesson-screen.tsx';
import { isPassed, STREAK_TO_PASS, scoreOf } from './progress.ts';
import { words } from './words.ts';
import './trainer.css';

export function TrainerScreen({ path }: { path: string }): VNode {
  const t = words.value;
  const chosen = LESSONS.find((lesson) => path === `learn/${lesson}`);
  if (chosen) return <LessonScreen key={chosen} lesson={chosen} />;
  const suggested = LESSONS.find((lesson) => !isPassed(lesson));
  return (
    <GameWindow game="minesweeper" subject={t.title} class="mines-front">
      <Toolbar>
        <LinkButton to={routeOf('')}>{t.back}</LinkButton>
      </Toolbar>
      <p>{t.intro(STREAK_TO_PASS)}</p>
      <ol class="mines-lessons">
        {LESSONS.map((lesson) => (
          <li key={lesson}>
            <LinkButton to={routeOf(`learn/${lesson}`)} primary={lesson === suggested}>
              <b>{t.lessons[lesson].name}</b> <span>{describeProgress(lesson)}</span>
            </LinkButton>
          </li>
        ))}
      </ol>
    </GameWindow>
  );
}

function describeProgress(lesson: Lesson): string {
  const t = words.value;
  const { solved, tried } = scoreOf(lesson);
  if (tried === 0) return t.notStarted;
  return `${isPassed(lesson) ? `${t.passed}. ` : ''}${t.score(solved, tried)}`;
}
