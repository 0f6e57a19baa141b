import type { Point, Replay } from '@games/kernel';
import type { MinesweeperTypes } from '../types.ts';

/** `json` is this engine's own: a replay, a view or a board. */
export type FileFormat =
  | 'avf'
  | 'rmv'
  | 'evf'
  | 'mvf'
  | 'rawvf'
  | 'mbf'
  | 'hex'
  | 'grid'
  | 'mine'
  | 'board'
  | 'tatham'
  | 'zini'
  | 'chat'
  | 'json';

export interface RecordingFile {
  kind: 'recording';
  format: FileFormat;
  /**
   * From another program's file, its `meta` has `source` and `durationMs`, and may have `player`,
   * `program` and `warning`. Show those as text, never as markup or terminal codes.
   */
  replay: Replay<MinesweeperTypes>;
}

export interface BoardFile {
  kind: 'board';
  format: FileFormat;
  /** Rows of `*` and `.`, as the `layout` option takes them. */
  layout: string[];
  /** The safe cell to open first, if the file names one. */
  start?: Point;
}

export interface PositionFile {
  kind: 'position';
  format: FileFormat;
  /** As in a view: `#` covered, `F` flag, `?` or a digit. */
  rows: string[];
  mines: number;
  /** Where the mines are, if the file says. */
  layout?: string[];
}

export type MinesweeperFile = RecordingFile | BoardFile | PositionFile;

export interface ParseOptions {
  /** The file's name. Its extension is only a hint, for example to the format of a damaged file. */
  readonly name?: string;
  /** The host's `TextDecoder` class. It is needed to read player names in GBK (Chinese). */
  readonly TextDecoder?: new (
    encoding: string,
  ) => { decode(bytes: Uint8Array): string };
  /** The mine count of a grid that shows a position and gives none. */
  readonly mines?: number;
}

/** A file to be read, with the caller's options. */
export interface InputFile extends ParseOptions {
  bytes: Uint8Array;
  /** Empty if the bytes are not text. */
  text: string;
}

export interface FormatReader {
  /** The format's name in error messages. */
  title: string;
  extensions: readonly string[];
  /** Whether a file looks like one of this format, whole or damaged. */
  matches(source: InputFile): boolean;
  read(source: InputFile): MinesweeperFile;
}
