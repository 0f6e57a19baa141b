// One lesson: its rule with an example, and then puzzles for as long as the player likes.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, GameWindow, LinkButton, Toolbar } from '../../shell/ui/index.ts';
import { type Cell, isNumber, sizeOf, symbolAt } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { routeOf } from '../routes.ts';
import { LESSONS, type Lesson } from '../saves/lessons.ts';
import { Board, type BoardHandle } from '../scene/board.tsx';
import { orient } from '../scene/orientation.ts';
import { Counter } from '../screens/counters.tsx';
import { Tool } from '../screens/game-toolbar.tsx';
import { ICONS } from '../screens/icons.ts';
import { words as gameWords } from '../words/index.ts';
import {
  type Attempt,
  answer,
  beginAttempt,
  type Claim,
  describeAttempt,
  outcomeOf,
  rowsOf,
  showAnswer,
} from './attempt.ts';
import { exampleOf } from './examples.ts';
import { isPassed, recordPuzzle, STREAK_TO_PASS, scoreOf } from './progress.ts';
import { nextPuzzle, type Puzzle } from './puzzles.ts';
import { words } from './words.ts';

export function LessonScreen({ lesson }: { lesson: Lesson }): VNode {
  const t = words.value;
  const game = gameWords.value;
  const [showsExample, setShowsExample] = useState(true);
  const [flagMode, setFlagMode] = useState(false);
  const { attempt, isSearching, play, advance } = usePuzzles(lesson);
  const example = useMemo(() => exampleOf(lesson), [lesson]);
  const board = useRef<BoardHandle>(null);
  const actions = useRef<HTMLDivElement>(null);

  const shown = showsExample ? undefined : attempt;
  const outcome = shown && outcomeOf(shown);
  const puzzle = shown?.puzzle ?? example;
  const { width, height } = sizeOf(puzzle);
  const orientation = useMemo(() => orient({ width, height }, false), [width, height]);
  const { text, ...scene } = useMemo(() => {
    if (!shown)
      return { text: t.lessons[lesson].rule, rows: example.rows, markers: showAnswer(example) };
    const rows = rowsOf(shown);
    const context = { rows, orientation, isNonUniform: false, t: game };
    return { rows, ...describeAttempt(shown, lesson, context) };
  }, [shown, lesson, example, orientation, t, game]);
  const isInPlay = shown !== undefined && !outcome;
  const moves: Moves = {
    isOpen: (cell) => isNumber(symbolAt(puzzle.rows, cell)),
    reveal: (cell) => play(cell, 'safe'),
    flag: (cell) => play(cell, 'mines'),
    chord: () => undefined,
  };

  useLayoutEffect(() => {
    if (isInPlay) board.current?.focus();
    else actions.current?.querySelector('button')?.focus();
  }, [isInPlay, puzzle]);

  const { streak } = scoreOf(lesson);
  const nextLesson = LESSONS[LESSONS.indexOf(lesson) + 1];
  const hasJustPassed = outcome === 'solved' && streak === STREAK_TO_PASS;
  const minesLeft = puzzle.mines - scene.rows.join('').replace(/[^F]/g, '').length;
  return (
    <GameWindow game="minesweeper" subject={t.lessons[lesson].name} class="mines-lesson">
      <Toolbar>
        <LinkButton to={routeOf('learn')}>{t.title}</LinkButton>
        <Button pressed={showsExample} onClick={() => setShowsExample(!showsExample)}>
          {t.example}
        </Button>
        {nextLesson && isPassed(lesson) && (
          <LinkButton to={routeOf(`learn/${nextLesson}`)}>{t.nextLesson}</LinkButton>
        )}
      </Toolbar>
      <div class="mines-field">
        <Board
          key={`${width}×${height}`}
          handle={board}
          scene={scene}
          orientation={orientation}
          mode="watch"
          moves={isInPlay ? moves : undefined}
          flagMode={flagMode}
        />
      </div>
      <p class="mines-note" role="status" data-outcome={outcome}>
        {isSearching && !showsExample ? t.searching : text}
        {hasJustPassed && ` ${t.lessonPassed}`}
      </p>
      <div class="mines-bottom">
        <Counter area="mines" label={game.game.minesLeft} value={`${minesLeft}`} />
        <div class="mines-main-action" ref={actions}>
          {isInPlay ? (
            <Tool
              icon={ICONS.flag}
              label={game.game.flagMode}
              pressed={flagMode}
              onClick={() => setFlagMode(!flagMode)}
            />
          ) : (
            <Button primary onClick={() => (showsExample ? setShowsExample(false) : advance())}>
              {showsExample ? t.begin : t.next}
            </Button>
          )}
        </div>
        <Counter area="streak" label={t.inARow} value={`${streak}`} />
      </div>
    </GameWindow>
  );
}

/** The puzzle in play. The next one is looked for meanwhile. */
function usePuzzles(lesson: Lesson) {
  const [attempt, setAttempt] = useState<Attempt>();
  const [upcoming, setUpcoming] = useState<Puzzle>();
  const [isSearching, setSearching] = useState(true);
  // Two moves can come before the next render.
  const latest = useRef(attempt);
  const show = (next: Attempt): void => {
    latest.current = next;
    setAttempt(next);
  };

  useLayoutEffect(() => {
    if (upcoming) return undefined;
    const search = new AbortController();
    void nextPuzzle(lesson, search.signal).then(setUpcoming);
    return () => search.abort();
  }, [lesson, upcoming]);
  useLayoutEffect(() => {
    if (!upcoming || !isSearching) return;
    show(beginAttempt(upcoming));
    setUpcoming(undefined);
    setSearching(false);
  }, [upcoming, isSearching]);

  function play(cell: Cell, claim: Claim): void {
    if (!latest.current || outcomeOf(latest.current)) return;
    const next = answer(latest.current, cell, claim);
    const outcome = outcomeOf(next);
    if (outcome) recordPuzzle(lesson, outcome === 'solved');
    show(next);
  }

  return { attempt, isSearching, play, advance: () => setSearching(true) };
}
