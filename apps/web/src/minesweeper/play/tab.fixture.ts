import { vi } from 'vitest';

vi.mock('../coach/solver.ts', async () => {
  const { boardStats, generateDaily, generateInBbbvRange, generateNoGuess } = await import(
    '@games/minesweeper-core/solver'
  );
  const jobs = {
    stats: boardStats,
    daily: generateDaily,
    noGuess: generateNoGuess,
    inRange: generateInBbbvRange,
  };
  return { solve: async (name, input) => jobs[name](input) };
});

/** For `fakeBrowser().openTab`: Minesweeper's game and save logic, with the solver in the same thread. */
export async function loadMinesweeperTab() {
  const play = await import('./current.ts');
  const records = await import('../saves/records.ts');
  const { savedGames } = await import('../saves/games.ts');
  const { markPractised, practised } = await import('../saves/practised.ts');
  const { lastChoice, settings } = await import('../saves/settings.ts');
  const { savedPositions } = await import('../analysis/saves.ts');
  const { lessonScores } = await import('../saves/lessons.ts');
  return {
    ...play,
    ...(await import('./new-game.ts')),
    ...(await import('../open.ts')),
    ...records,
    ...(await import('./moves.ts')),
    settings,
    savedGames,
    savedPositions,
    markPractised,
    stores: [
      settings,
      lastChoice,
      savedGames,
      records.records,
      practised,
      savedPositions,
      lessonScores,
    ],
    /** Resumes the current game, plays `[x, y]` as a reveal or `[x, y, 'flag']`, and pauses. */
    play(...moves) {
      play.current.value.setPaused(false);
      for (const [x, y, type = 'reveal'] of moves) play.current.value.play(type, { x, y });
      play.suspend();
    },
    rows: () => play.current.value?.state.value.view.rows,
    unfinished: () => savedGames.entries.filter(({ data }) => data.status === 'playing'),
    /** The outcome of every counted game, such as `['won', 'lost']`. */
    results: () =>
      records.records.value.flatMap(({ games }) => games.map(({ win }) => (win ? 'won' : 'lost'))),
  };
}
