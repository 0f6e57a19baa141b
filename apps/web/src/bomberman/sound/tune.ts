import { melody, pitchOf, type Tone } from './tones.ts';

/** Sixteen bars in A minor, in eighth notes: the root of the bass, then the lead. */
export const BARS: readonly (readonly [string, string])[] = [
  ['A2', 'A4  .   C5  E5  .   D5  C5  D5'],
  ['A2', 'E5  -   .   A5  G5  E5  .   . '],
  ['F2', 'F5  .   E5  C5  .   A4  C5  D5'],
  ['G2', 'B4  -   G4  .   D5  -   .   . '],
  ['A2', 'A4  .   C5  E5  .   D5  C5  D5'],
  ['C3', 'E5  -   .   G5  C6  B5  G5  . '],
  ['D3', 'A5  F5  .   D5  F5  .   E5  D5'],
  ['E2', 'E5  -   B4  .   G#4 -   .   . '],
  ['F2', 'C5  F5  A5  -   .   A5  G5  F5'],
  ['C3', 'G5  -   E5  .   C5  -   .   . '],
  ['G2', 'B4  D5  G5  -   .   G5  F5  D5'],
  ['A2', 'E5  -   C5  .   A4  -   .   . '],
  ['F2', 'C5  F5  A5  -   .   A5  B5  C6'],
  ['D3', 'D6  -   A5  .   F5  .   A5  . '],
  ['E2', 'B5  .   G#5 E5  .   D5  C5  B4'],
  ['A2', 'A4  -   .   E5  A5  .   .   . '],
];

export const STEPS_IN_A_BAR = 8;

/** The length of an eighth note, in seconds. */
export const STEP = { on: 0.215, hurry: 0.16 };

/** Multiples of the root's frequency: the bass bounces between root, fifth and octave. */
const BASS_LINE = [1, 0, 2, 1, 0, 1, 1.5, 2];

const KICK: Tone = { wave: 'sine', pitch: 150, endPitch: 45, length: 0.11, volume: 0.22 };
const SNARE: Tone = { wave: 'noise', pitch: 5000, endPitch: 1500, length: 0.1, volume: 0.07 };
const HAT: Tone = { wave: 'noise', pitch: 12_000, length: 0.025, volume: 0.025 };
const DRUMS = [KICK, HAT, SNARE, HAT, KICK, KICK, SNARE, HAT];

/** The tones of a bar of the looping tune. */
export function tonesOfBar(bar: number, step: number): Tone[] {
  const [root = '', lead = ''] = BARS[bar % BARS.length] ?? [];
  const bass = BASS_LINE.flatMap((multiple, index): Tone[] => {
    const pitch = multiple * pitchOf(root);
    return pitch
      ? [{ wave: 'triangle', pitch, delay: index * step, length: step, volume: 0.17 }]
      : [];
  });
  const drums = DRUMS.map((drum, index) => ({ ...drum, delay: index * step }));
  return [...melody(lead, 'square', step, 0.05), ...bass, ...drums];
}
