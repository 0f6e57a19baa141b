import { isDeepStrictEqual } from 'node:util';
import { createBomberman, createRng, toInput } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { randomOptions } from '../../../../bomberman-core/src/party.fixture.ts';
import { Reader, Writer } from './bytes.ts';
import { readDelta, writeDelta } from './delta.ts';
import { readEvents, writeEvents } from './events.ts';
import { createViewCodec } from './views.ts';

test('integers are LEB128, with zigzag for the sign', () => {
  const writer = new Writer();
  writer.unsigned(300);
  for (const value of [0, -1, 1, -65, 2e9]) writer.signed(value);
  expect(writer.bytes.slice(0, 7)).toEqual([172, 2, 0, 1, 2, 129, 1]);
  const reader = new Reader(writer.finish());
  expect([reader.unsigned(), ...Array.from({ length: 5 }, () => reader.signed())]).toEqual([
    300, 0, -1, 1, -65, 2e9,
  ]);
  expect(() => reader.unsigned()).toThrow('cut short');
  expect(() => new Reader(new Uint8Array(9).fill(255)).unsigned()).toThrow('out of range');
});

test('a row that leaves the front of a table costs no more than one that stays', () => {
  const rows = Array.from({ length: 200 }, (_, index) => index * index);
  const writer = new Writer();
  writeDelta(writer, [2], [rows], [rows.slice(2)]);
  expect(writer.bytes).toEqual([1, 1, 99, 0, 0]);
  expect(readDelta(new Reader(writer.finish()), [2], [rows])).toEqual([rows.slice(2)]);
});

test('views and events of random games come through whole, in fog too', () => {
  const types = new Set();
  for (let seed = 0; seed < 90; seed++) {
    const usual = { mode: seed % 2 ? 'battle' : 'classic', rules: { fuseTicks: 40 } };
    const game = createBomberman({ ...(seed < 4 ? usual : randomOptions(seed)), seed });
    const [sender, receiver] = [createViewCodec(game.config), createViewCodec(game.config)];
    const rng = createRng(seed);
    let [sent, received] = [[], []];
    while (game.status === 'playing' && game.steps < 70) {
      const draw = () => toInput(rng.int(4) ? rng.int(5) : rng.int(20));
      const { events } = game.step(Array.from({ length: game.config.players }, draw));
      const view = game.viewFor(0);
      const writer = new Writer();
      const snapshot = sender.toSnapshot(view);
      writeDelta(writer, sender.widths, sent, snapshot);
      writeEvents(writer, events);
      sent = snapshot;
      const reader = new Reader(writer.finish());
      received = readDelta(reader, receiver.widths, received);
      const arrived = [receiver.toView(received, view.tick), readEvents(reader, view.tick)];
      if (!isDeepStrictEqual(arrived, [view, events]))
        expect(arrived).toStrictEqual([view, events]);
      for (const { type } of events) types.add(type);
    }
  }
  expect(types.size).toBeGreaterThanOrEqual(19);
});
