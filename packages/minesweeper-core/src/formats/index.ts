export { type BoardFormat, formatBoard } from './boards/write.ts';
export { MAX_FILE_BYTES, parseFile } from './parse.ts';
export type {
  BoardFile,
  FileFormat,
  MinesweeperFile,
  ParseOptions,
  PositionFile,
  RecordingFile,
} from './types.ts';
