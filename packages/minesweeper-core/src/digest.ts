import { Digest, STREAM_WORDS } from '@games/kernel';
import { coverOf, hasExploded, isMine } from './board.ts';
import { FIRST_CLICKS, PLACEMENTS } from './options.ts';
import type { State } from './state.ts';

const STATUSES = ['ready', 'playing', 'won', 'lost'];

/** Rules version 1. Stored replays depend on these fields and their order. */
export function digestOf({ config, board, stream, status, mines, clicks }: State): string {
  const digest = new Digest()
    .add(board.width)
    .add(board.height)
    .add(mines)
    .add(Number(config.questionMarks))
    .add(STATUSES.indexOf(status))
    .add(clicks);
  if (!config.layout) {
    digest.add(FIRST_CLICKS.indexOf(config.firstClick)).add(PLACEMENTS.indexOf(config.placement));
    digest.addRange(stream, 0, STREAM_WORDS);
  }
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const cell = board.cells[board.indexOf(x, y)];
      digest.add(coverOf(cell) + (isMine(cell) ? 4 : 0) + (hasExploded(cell) ? 8 : 0));
    }
  }
  return digest.toString();
}
