export { type BoardFormat, formatBoard } from './board.ts';
export { FILE_EXTENSIONS, MAX_FILE_BYTES, parseFile } from './parse.ts';
export type {
  BoardFile,
  MinesweeperFile,
  ParseOptions,
  PositionFile,
  RecordingFile,
  RecordingMeta,
} from './types.ts';
