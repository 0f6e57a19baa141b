import { plural } from '../../shell/language.ts';
import type { Cell } from '../cell.ts';

const count = (n: number, one: string, other = `${one}s`): string =>
  `${n} ${plural('en', n, { one, other })}`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const symbols: Readonly<Record<string, string>> = {
  '#': 'covered',
  F: 'flag',
  '?': 'question mark',
  '0': 'empty',
  '*': 'mine',
  X: 'exploded mine',
  '!': 'wrong flag',
};

export const en = {
  title: 'Minesweeper',
  failure: 'That did not work.',
  mines: (n: number) => count(n, 'mine'),
  seconds: (time: string) => `${time} s`,
  presets: { easy: 'Easy', medium: 'Medium', hard: 'Hard', easy9: '9×9', hard32: '32×32' },
  kinds: {
    uniform: '',
    spread: 'spread out',
    'no-guess': 'no guessing',
    daily: 'daily board',
    shared: 'shared board',
  },
  start: {
    start: 'Start',
    size: 'Board',
    custom: 'Custom',
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
    spread: 'Spread-out mines',
    noGuess: 'No guessing',
    daily: 'Daily board',
    open: 'Open file',
    unfinished: 'Unfinished games',
    resume: (board: string) => `Continue: ${board}`,
    dealing: 'Making a board…',
    between: (min: number, max: number) => `From ${min} to ${max}`,
    tooManyMines: (most: number) =>
      `With these settings the board holds ${count(most, 'mine')} at most.`,
    noFairBoard: 'No board with so many mines could be made without guessing. Try fewer mines.',
  },
  game: {
    boards: 'Boards',
    restart: 'Restart',
    giveUp: 'Give up this game?',
    keep: 'Keep it',
    pause: 'Pause',
    paused: 'Paused',
    resume: 'Resume',
    hint: 'Hint',
    odds: 'Odds',
    undo: 'Undo',
    flagMode: 'Flag mode',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    opened: 'Opened',
    minesLeft: 'Mines',
    time: 'Time',
    startHere: 'Start on the cell with the star.',
    practice: 'Practice: a game with help sets no record.',
  },
  said: {
    newGame: (board: string) => `New game: ${board}.`,
    opened: (shown: string, cells: number) =>
      cells === 1 ? `${capital(shown)}.` : `Opened ${cells} cells.`,
    marks: { flag: 'Flagged', question: 'Question mark', none: 'Cleared' },
    marked: (mark: string, minesLeft: number) => `${mark}. ${count(minesLeft, 'mine')} left.`,
    nothing: 'Nothing changed.',
    undone: 'Move taken back.',
    status: (minesLeft: number, cellsLeft: number, seconds: number) =>
      `${count(minesLeft, 'mine')} left, ${count(cellsLeft, 'cell')} to open, ${count(seconds, 'second')}.`,
  },
  end: {
    won: 'You won!',
    lost: 'You lost',
    newGame: 'New game',
    study: 'Study the board',
    result: 'Result',
    shareBoard: 'Share board',
    bestTime: 'New best time!',
    rank: (place: number, best: string) => `Number ${place} of your times. Your best is ${best}.`,
    repeated: 'Only the first attempt at a board counts.',
    time: 'Time',
    bbbv: '3BV',
    speed: '3BV/s',
    efficiency: 'Efficiency',
    clicks: 'Clicks',
  },
  cell: {
    symbols,
    start: 'start here',
    place: ({ x, y }: Cell) => `row ${y + 1}, column ${x + 1}`,
    neverOpened: (name: string) => `${name}, not opened`,
    withRisk: (name: string, percent: number) => `${name}, ${percent}% mine`,
    board: (rows: number, columns: number) =>
      `Minefield, ${count(rows, 'row')}, ${count(columns, 'column')}`,
    instructions:
      'Arrows move. Enter reveals or chords. F flags. N reads the neighbours. J jumps to an unfinished number. S reads the counters.',
    around: (covered: number, flags: number) =>
      `Around: ${covered} covered, ${count(flags, 'flag')}.`,
    // biome-ignore format: laid out as the cells are
    directions: [
      'Up left', 'Up', 'Up right',
      'Left', '', 'Right',
      'Down left', 'Down', 'Down right',
    ],
    noneUnfinished: 'No number has a covered cell beside it.',
  },
  coach: {
    unavailable: 'The solver could not be loaded. Check the connection and try again.',
    anyCell: 'There is nothing to go on yet: open any cell.',
    number: (digit: string, place: string) => `the ${digit} (${place})`,
    andMore: (places: string, more: number) => `${places} and ${more} more`,
    knownMines: (places: string) => `Known mines: ${places}.`,
    satisfied: (number: string) => `${capital(number)} already touches all its mines.`,
    needsAll: (number: string) =>
      `${capital(number)} needs a mine in every covered cell it touches.`,
    subsetSafe: (inner: string, outer: string) =>
      `Any mine that ${inner} lacks also touches ${outer}, which then needs no more.`,
    subsetMines: (inner: string, outer: string) =>
      `${capital(outer)} gets so few mines from the cells of ${inner} that it needs all its others.`,
    overlap: (small: string, large: string) =>
      `${capital(large)} needs all its own cells, and in the shared ones every mine that ${small} allows.`,
    group: (numbers: number) =>
      `Every way to satisfy the ${numbers} framed numbers agrees on this.`,
    mineCount: 'The count of the mines that are left decides it.',
    safe: (places: string) => `Safe: ${places}.`,
    mines: (places: string) => `Mine: ${places}.`,
    wrongFlag: 'A flag there is wrong.',
    nothingCertain: 'No cell is certainly safe.',
    bestGuess: (place: string, percent: number) =>
      `The best guess is ${place}, with a ${percent}% risk.`,
    estimate: 'These figures are estimates.',
    oddsEstimated: 'The odds on the board are estimates.',
    risked: (place: string, percent: number) => `The move at ${place} had a ${percent}% risk.`,
    certainMine: (place: string) =>
      `The numbers showed that the move at ${place} would hit a mine.`,
    forced: 'A guess was forced: no cell was safe.',
    notForced: (place: string) => `No guess was needed: ${place} was safe.`,
    saferGuess: (percent: number) => `The safest had a ${percent}% risk.`,
    noSaferGuess: 'None was safer.',
    firstClickLoss: 'The first click was a forced guess: there was nothing to go on.',
  },
  replay: {
    player: 'Player',
    program: 'Program',
    coach: 'Coach',
    guesses: 'Guesses',
    noGuesses: 'This game has no guess after the first click.',
    guess: (time: string, percent: number, forced: boolean) =>
      `${time}: ${forced ? 'forced' : 'needless'} guess, ${percent}%`,
    differs: 'The file names another result than its moves give.',
    play: 'Play this board',
  },
  settings: {
    title: 'Settings',
    keys: 'Keys',
    theme: 'Theme',
    themes: { default: 'Default', classic: 'Classic', contrast: 'High contrast' },
    cellSize: 'Cell size',
    fit: 'Fit the window',
    singleClickChord: 'Chord with a single click',
    longPress: 'Long press',
    fromNextGame: 'From the next game',
    questionMarks: 'Question marks',
    firstClick: 'First click',
    firstClicks: { safe: 'Never a mine', opening: 'Always an opening', any: 'Unprotected' },
    shortcuts: [
      ['Arrows', 'Move'],
      ['Enter, Space', 'Reveal or chord'],
      ['F', 'Flag'],
      ['J, Shift+J', 'Jump to an unfinished number'],
      ['N', 'Read the neighbours aloud'],
      ['S', 'Read the counters aloud'],
      ['H, O, U', 'Hint, odds, undo'],
      ['+, -', 'Zoom'],
      ['P', 'Pause'],
      ['F2', 'Restart'],
    ],
  },
  statistics: {
    title: 'Statistics',
    board: 'Board',
    back: 'Back',
    empty: 'No games yet. Games played without help are counted here.',
    played: 'Played',
    won: 'Won',
    winRate: 'Win rate',
    streak: 'Streak',
    bestStreak: 'Best streak',
    bestTimes: 'Best times',
    date: 'Date',
    history: 'History',
    legend: 'Dots are the times of wins; crosses are losses.',
    chart: (games: number, results: string) =>
      `Last ${count(games, 'game')}, oldest first: ${results}`,
    loss: 'lost',
  },
  files: {
    tooLarge: (side: number) =>
      `That board is too large to play here: the limit is ${side}×${side}.`,
    noMines: 'That file holds a position without its mines, so it cannot be played.',
  },
};
