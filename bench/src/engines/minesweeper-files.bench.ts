import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRng } from '@games/minesweeper-core';
import { parseFile } from '@games/minesweeper-core/formats';
import { boardStats, generateNoGuess, reviewGuesses } from '@games/minesweeper-core/solver';
import { cpuMs, medianCpuMs, report } from '../measure.ts';

const CELL_SIZE = 16;
const MOVES_FOR_EACH_CLICK = 25;
const RAWVF_CODES = ['mv', 'lc', 'lr'];

/** A code (move, left down or left up, from 0) and its pixel. */
type MouseEvent = [code: number, x: number, y: number];

const { layout } = generateNoGuess({ width: 30, height: 16, mines: 99, seed: 'bench' });

/** A player who wanders to each safe cell and clicks it, `repeats` times over. */
function play(repeats: number): MouseEvent[] {
  return layout.flatMap((row, y) =>
    [...row.matchAll(/\./g)].flatMap(({ index: x }) => {
      const codes = [...Array<number>(MOVES_FOR_EACH_CLICK).fill(0), 1, 2];
      const click = codes.map((code): MouseEvent => [code, x * CELL_SIZE, y * CELL_SIZE]);
      return Array.from({ length: repeats }, () => click).flat();
    }),
  );
}

function toRawvf(events: readonly MouseEvent[]): Uint8Array {
  const lines = events.map(
    ([code, x, y], index) => `${(index / 1000).toFixed(3)} ${RAWVF_CODES[code]} (${x} ${y})`,
  );
  const header = ['Width: 30', 'Height: 16', 'Mines: 99', 'Board:', ...layout, 'Events:'];
  return Buffer.from([...header, ...lines].join('\n'));
}

/** Version 0, which has the shortest header. */
function toEvf(events: readonly MouseEvent[]): Uint8Array {
  const header = [0, 0x80, 16, 30, 0, 99, CELL_SIZE, ...Array<number>(14).fill(0)];
  const bits = layout.join('').replaceAll('.', '0').replaceAll('*', '1');
  const bitmap = (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
  const records = Buffer.alloc(events.length * 8 + 1, 255);
  events.forEach(([code, x, y], index) => {
    records.writeUInt8(code + 1, index * 8);
    records.writeUIntBE(index, index * 8 + 1, 3);
    records.writeUInt16BE(x, index * 8 + 4);
    records.writeUInt16BE(y, index * 8 + 6);
  });
  return Buffer.concat([Buffer.from([...header, ...bitmap]), records]);
}

function readWonGame(bytes: Uint8Array): unknown {
  const file = parseFile(bytes);
  if (file.kind === 'recording' && file.replay.result?.status === 'won') return file.replay;
  throw new Error('the recording is not that of a won game');
}

const expert = play(1);
const expertEvf = toEvf(expert);
const coldMs = cpuMs(() => readWonGame(expertEvf));
report(`read and play an expert EVF of ${expert.length} events, first call`, coldMs, 'ms');

for (const [format, write] of [
  ['EVF', toEvf],
  ['RAWVF', toRawvf],
] as const) {
  for (const repeats of [1, 10, 100]) {
    const bytes = write(play(repeats));
    const ms = medianCpuMs(() => readWonGame(bytes), repeats === 1 ? 41 : 5);
    report(`read and play an expert ${format} of ${expert.length * repeats} events`, ms, 'ms');
  }
}

const replay = readWonGame(expertEvf);
const reviewMs = medianCpuMs(() => reviewGuesses(replay), 21);
report("review that game's guesses", reviewMs, 'ms');

// Real recordings are not in the repository.
const folder = process.env.GAMES_RECORDINGS;
for (const name of folder ? readdirSync(folder).filter((each) => each.includes('-hard-')) : []) {
  const bytes = readFileSync(join(folder ?? '', name));
  const ms = medianCpuMs(() => parseFile(bytes), 41);
  report(`read and play ${name}`, ms, 'ms');
}

const rng = createRng('bench');
for (const side of [22, 200, 2000]) {
  const randomRow = (): string =>
    Array.from({ length: side }, () => (rng.int(5) === 0 ? '*' : '.')).join('');
  const board = { layout: Array.from({ length: side }, randomRow) };
  const ms = medianCpuMs(() => boardStats(board), side < 1000 ? 41 : 1);
  report(`statistics with ZiNi, ${side}×${side} with 20% mines`, ms, 'ms');
}
