import type { BombermanEvent } from '@games/bomberman-core';
import { melody, type Tone } from './tones.ts';

/** Jingles wait for the blast that ended the game to die down. */
function jingle(tune: string, bass: string, step: number): Tone[] {
  return [...melody(tune, 'square', step, 0.13), ...melody(bass, 'triangle', step, 0.3)].map(
    (tone) => ({ ...tone, delay: (tone.delay ?? 0) + 0.45 }),
  );
}

export const CUES = {
  select: melody('A5 E6', 'square', 0.04, 0.08),
  start: melody('A4 E5 A5 C6 E6 - -', 'square', 0.06, 0.12),
  pause: melody('E6 C6 A5 -', 'triangle', 0.06, 0.25),
  warning: [0, 0.4, 0.8].map((delay) => ({
    wave: 'sawtooth',
    pitch: 520,
    endPitch: 940,
    delay,
    length: 0.34,
    volume: 0.15,
  })),
  place: [{ wave: 'sine', pitch: 330, endPitch: 90, length: 0.13, volume: 0.45 }],
  kick: [
    { wave: 'triangle', pitch: 140, endPitch: 520, length: 0.11, volume: 0.4 },
    { wave: 'noise', pitch: 3000, length: 0.04, volume: 0.2 },
  ],
  blast: [
    { wave: 'noise', pitch: 3200, endPitch: 90, length: 0.7, volume: 0.6 },
    { wave: 'sine', pitch: 130, endPitch: 32, length: 0.42, volume: 0.55 },
  ],
  crumble: [0.14, 0.22, 0.33].map((delay) => ({
    wave: 'noise',
    pitch: 2400,
    endPitch: 700,
    delay,
    length: 0.06,
    volume: 0.16,
  })),
  appear: melody('E6 B6', 'sine', 0.06, 0.1),
  pickUp: melody('C5 G5 C6 E6 G6 -', 'square', 0.045, 0.12),
  fizzle: [{ wave: 'sawtooth', pitch: 900, endPitch: 200, length: 0.22, volume: 0.08 }],
  thud: [
    { wave: 'triangle', pitch: 120, endPitch: 40, length: 0.16, volume: 0.45 },
    { wave: 'noise', pitch: 700, endPitch: 150, length: 0.1, volume: 0.25 },
  ],
  hit: [
    { wave: 'sawtooth', pitch: 620, endPitch: 140, length: 0.26, volume: 0.2 },
    { wave: 'square', pitch: 590, endPitch: 130, length: 0.26, volume: 0.1 },
  ],
  out: melody('. . B5 G5 E5 C5 A4 F4 - -', 'triangle', 0.06, 0.35),
  defeat: [
    { wave: 'square', pitch: 240, endPitch: 960, length: 0.14, volume: 0.1 },
    ...melody('. . . . . . G6 C7 -', 'square', 0.08, 0.07),
  ],
  won: jingle('G4 C5 E5 G5 - E5 A5 - B5 - C6 - - - -', 'C3 - - E3 - - F3 - G3 - C3 - - - -', 0.1),
  lost: jingle('E5 - D5 - C5 - B4 - G#4 - A4 - - -', 'A2 - - - F2 - - - E2 - A2 - - -', 0.14),
  draw: jingle('D5 - G5 - D5 - G4 - - -', 'G2 - - - C3 - G2 - - -', 0.12),
} satisfies Record<string, readonly Tone[]>;

export type Cue = keyof typeof CUES;

const CUE_BY_EVENT: Record<Exclude<BombermanEvent['type'], 'ended'>, Cue> = {
  'power-up-appeared': 'appear',
  'bomb-placed': 'place',
  'bomb-kicked': 'kick',
  'power-up-taken': 'pickUp',
  exploded: 'blast',
  'block-destroyed': 'crumble',
  'power-up-destroyed': 'fizzle',
  'wall-fell': 'thud',
  'player-hit': 'hit',
  'player-out': 'out',
  'enemy-killed': 'defeat',
};

/** Each cue once, so that a chain of ten bombs is not ten times as loud. */
export function cuesFor(events: readonly BombermanEvent[]): Cue[] {
  const cues = events.flatMap((event) => {
    if (event.type !== 'ended') return CUE_BY_EVENT[event.type];
    return event.status === 'playing' ? [] : event.status;
  });
  return [...new Set(cues)];
}
