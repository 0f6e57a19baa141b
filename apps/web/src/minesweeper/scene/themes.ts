// The board's colours.

export const THEME_NAMES = ['default', 'classic', 'contrast'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Theme {
  /** The face of a covered cell, and its lit and shaded edges. */
  readonly cover: string;
  readonly light: string;
  readonly shadow: string;
  /** An open cell with no number, and the lines between open cells. */
  readonly board: string;
  readonly grid: string;
  /** Mines, flagpoles and question marks. */
  readonly ink: string;
  /** The opposite of `ink`: a glint on a mine, and a line inside a frame. */
  readonly halo: string;
  readonly flag: string;
  /** Behind the mine that went off. */
  readonly blast: string;
  /** Dims the cells that show only because the game is over. */
  readonly veil: string;
  /** By number, 0 to 8. */
  readonly tints: readonly string[];
  readonly digits: readonly string[];
  /** The coach's frames. */
  readonly clue: string;
  readonly safe: string;
  readonly danger: string;
}

const forEveryNumber = (colour: string): string[] => Array<string>(9).fill(colour);

const DEFAULT: Theme = {
  cover: '#b0b0b0',
  light: '#ffffff',
  shadow: '#686868',
  board: '#ffffff',
  grid: '#989898',
  ink: '#000000',
  halo: '#ffffff',
  flag: '#d00000',
  blast: '#ff4030',
  veil: '#80808078',
  // biome-ignore format: one line keeps the nine in view
  tints: ['#d8f5d0', '#ffd0cc', '#fff5ad', '#c8deff', '#e3c8ff', '#ffc285', '#94ebe4', '#ff9ed8', '#cdb79a'],
  digits: forEveryNumber('#000000'),
  clue: '#0030e0',
  safe: '#007818',
  danger: '#d00000',
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  default: DEFAULT,
  classic: {
    ...DEFAULT,
    cover: '#c0c0c0',
    shadow: '#808080',
    board: '#c0c0c0',
    grid: '#808080',
    flag: '#ff0000',
    blast: '#ff0000',
    veil: '#ffffff80',
    tints: forEveryNumber('#c0c0c0'),
    // biome-ignore format: one line keeps the nine in view
    digits: ['#000000', '#0000ff', '#008000', '#ff0000', '#000080', '#800000', '#008080', '#000000', '#808080'],
  },
  contrast: {
    cover: '#0020a0',
    light: '#ffffff',
    shadow: '#80a0ff',
    board: '#000000',
    grid: '#808080',
    ink: '#ffffff',
    halo: '#000000',
    flag: '#ffff00',
    blast: '#b00000',
    veil: '#0020a0b0',
    tints: forEveryNumber('#000000'),
    // biome-ignore format: one line keeps the nine in view
    digits: ['#ffffff', '#00ffff', '#00ff00', '#ffff00', '#ff90ff', '#ffb060', '#ffffff', '#ffffff', '#ffffff'],
    clue: '#ffff00',
    safe: '#00ff00',
    danger: '#ff8080',
  },
};
