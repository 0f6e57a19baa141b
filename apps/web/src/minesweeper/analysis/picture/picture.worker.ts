// Decodes a picture with the browser's own decoders, and reads the board in it.

import { type BoardReading, readBoard } from './read-board.ts';

/** An 8K screen has 33 million. */
const MAX_PIXELS = 40_000_000;

async function read(
  bytes: Uint8Array,
): Promise<BoardReading | 'no-board' | 'damaged' | 'too-large'> {
  const bitmap = await createImageBitmap(new Blob([bytes.slice()])).catch(() => undefined);
  if (!bitmap) return 'damaged';
  const { width, height } = bitmap;
  const pen =
    width * height <= MAX_PIXELS &&
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) return 'too-large';
  pen.drawImage(bitmap, 0, 0);
  return readBoard(pen.getImageData(0, 0, width, height)) ?? 'no-board';
}

export type Jobs = { read: typeof read };

addEventListener('message', ({ data }: MessageEvent<{ input: Uint8Array }>) => {
  // A rejected promise would not reach the page, which would then wait for ever.
  read(data.input).then((reading) => postMessage(reading), reportError);
});
