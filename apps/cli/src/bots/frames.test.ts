import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameWriter, readFrames } from './frames.ts';

function sendAll(messages) {
  const writer = new FrameWriter();
  const frames = messages.map((message) => writer.pack(message));
  let bytes = Buffer.concat(frames);
  const fill = (buffer) => {
    const length = bytes.copy(buffer);
    bytes = bytes.subarray(length);
    return length === buffer.length;
  };
  return { received: [...readFrames(fill)], sizes: frames.map(({ length }) => length) };
}

test('any JSON values arrive as they were sent', () => {
  const property = fc.property(fc.array(fc.jsonValue()), (messages) => {
    expect(JSON.stringify(sendAll(messages).received)).toBe(JSON.stringify(messages));
  });
  const odd = [-1, 0.5, 2 ** 31 - 1, 2 ** 31, '1', 'żółw 💣', '', { '"a\n': 1 }];
  fc.assert(property, {
    seed: 1,
    numRuns: 300,
    examples: [[odd], [[Array(5000).fill({ a: [] })]]],
  });
});

test('words and keys are sent once, and each message gets objects of its own', () => {
  const view = { rows: ['#.#'], players: [{ facing: 'left' }] };
  const { received, sizes } = sendAll([view, view]);
  expect([received, sizes[1]]).toEqual([[view, view], 53]);
  expect(received[0].players[0]).not.toBe(received[1].players[0]);
});
