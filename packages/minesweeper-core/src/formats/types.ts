import type { Replay } from '@games/kernel';
import type { MinesweeperTypes } from '../types.ts';

export interface RecordingFile {
  kind: 'recording';
  /** `json` is this engine's own replay. */
  format: 'avf' | 'rmv' | 'evf' | 'rawvf' | 'json';
  /** From another program's file, its `meta` is a `RecordingMeta`. */
  replay: Replay<MinesweeperTypes>;
}

export type RecordingMeta = {
  /** The format that the replay was made from. */
  source: string;
  /** As the file gives it: show it as text, never as markup or terminal codes. */
  player?: string;
  program?: string;
  /** From the first reveal to the end of the game, or of the recording if that comes first. */
  durationMs: number;
  /** Present if the file names another result than its moves give. */
  warning?: string;
};

export interface BoardFile {
  kind: 'board';
  format: 'mbf' | 'hex' | 'grid' | 'mine' | 'board' | 'json';
  /** Rows of `*` and `.`, as the `layout` option takes them. */
  layout: string[];
  /** The safe cell to open first, if the file names one. */
  start?: { x: number; y: number };
}

export interface PositionFile {
  kind: 'position';
  format: 'grid' | 'mine' | 'board' | 'json';
  /** As in a view: `#` covered, `F` flag, `?` or a digit. */
  rows: string[];
  mines: number;
  /** Where the mines are, if the file tells. */
  layout?: string[];
}

export type MinesweeperFile = RecordingFile | BoardFile | PositionFile;

export interface ParseOptions {
  /** The host's class of that name. With it, names in the Chinese code page are read as such. */
  TextDecoder?: new (
    encoding: string,
  ) => { decode(bytes: Uint8Array): string };
  /** The mine count of a grid that shows a position and gives none. */
  mines?: number;
}

/** A file to be read. */
export interface Source extends ParseOptions {
  bytes: Uint8Array;
  /** Empty if the bytes are not text. */
  text: string;
}

export interface Format {
  /** What error messages call it. */
  title: string;
  extensions: readonly string[];
  /** Whether a file looks like one of this format, whole or damaged. */
  resembles(source: Source): boolean;
  read(source: Source): MinesweeperFile;
}
