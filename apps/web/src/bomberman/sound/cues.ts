// The sound effects, and which event plays which.

import {
  type BombermanEvent,
  type BombermanView,
  type BossKind,
  type PowerUpKind,
  TILES,
  type TileKind,
} from '@games/bomberman-core';
import { melody, type Tone, type Wave } from './tones.ts';

/** Jingles wait for the blast that ended the game to die down. */
function jingle(tune: string, bass: string, step: number): Tone[] {
  return [...melody(tune, 'square', step, 0.13), ...melody(bass, 'triangle', step, 0.3)].map(
    (tone) => ({ ...tone, delay: (tone.delay ?? 0) + 0.45 }),
  );
}

function slide(wave: Wave, pitch: number, endPitch: number, length: number, volume: number): Tone {
  return { wave, pitch, endPitch, length, volume };
}

/** The same tone after each of the delays. */
function repeat(tone: Tone, ...delays: number[]): Tone[] {
  return delays.map((delay) => ({ ...tone, delay }));
}

const POWER_UP_CUES: Record<`take-${PowerUpKind}`, readonly Tone[]> = {
  'take-bomb': melody('C5 G5 C6 E6 G6 -', 'square', 0.045, 0.12),
  'take-range': melody('D5 A5 D6 F#6 A6 -', 'sawtooth', 0.045, 0.11),
  'take-speed': melody('C5 E5 G5 C6 E5 G5 C6 E6 G6', 'square', 0.026, 0.12),
  'take-kick': melody('G4 . G5 C6 -', 'square', 0.055, 0.12),
  'take-life': melody('F5 A5 C6 F6 - C6 F6 - -', 'triangle', 0.07, 0.3),
  'take-shield': [slide('sine', 300, 1200, 0.45, 0.22), slide('sine', 450, 1800, 0.45, 0.12)],
  'take-remote': melody('B6 . B6 . E7 - -', 'sine', 0.05, 0.18),
  'take-pierce': [slide('sawtooth', 500, 3000, 0.16, 0.1), ...melody('. G7 -', 'sine', 0.12, 0.12)],
  'take-line': melody('E5 . E5 . E5 . B5 -', 'square', 0.035, 0.12),
  'take-throw': melody('C5 G5 E6 G6 E6 G5 C6 -', 'triangle', 0.04, 0.3),
  'take-ghost': melody('E5 G#5 C6 G#5 C6 E6 - -', 'sine', 0.08, 0.22),
  'take-max-range': [
    slide('noise', 400, 6000, 0.4, 0.2),
    ...melody('C4 G4 C5 G5 C6 - -', 'sawtooth', 0.06, 0.12),
  ],
  'take-mount': repeat(slide('square', 1300, 800, 0.07, 0.1), 0, 0.08, 0.16, 0.24),
  'take-skull': melody('F#4 C4 F#3 C3 - -', 'sawtooth', 0.08, 0.16),
};

const TILE_CUES: Record<TileKind, readonly Tone[]> = {
  conveyor: repeat(slide('square', 110, 80, 0.035, 0.07), 0, 0.075, 0.15),
  ice: [slide('noise', 9000, 4000, 0.2, 0.05), slide('sine', 2600, 2100, 0.18, 0.04)],
  teleporter: [
    slide('sine', 250, 2400, 0.14, 0.22),
    ...repeat(slide('sine', 2400, 500, 0.14, 0.18), 0.14),
  ],
};

/** Each boss has a cry, which signals its attack, and a sound for the attack itself. */
const BOSS_CUES: Record<`${BossKind}-${'cry' | 'attack'}`, readonly Tone[]> = {
  'hornet-cry': [slide('sawtooth', 190, 330, 0.7, 0.13), slide('sawtooth', 197, 342, 0.7, 0.13)],
  'hornet-attack': repeat(slide('square', 2400, 400, 0.09, 0.14), 0, 0.09, 0.18),
  'golem-cry': [
    slide('noise', 150, 600, 0.8, 0.5),
    ...melody('C2 . C#2 . D2 -', 'square', 0.13, 0.16),
  ],
  'golem-attack': [
    slide('sine', 90, 24, 0.6, 0.7),
    ...repeat(slide('noise', 900, 90, 0.25, 0.4), 0, 0.2),
  ],
  'yeti-cry': [
    slide('triangle', 220, 520, 0.3, 0.35),
    ...repeat(slide('triangle', 520, 300, 0.5, 0.35), 0.3),
  ],
  'yeti-attack': [
    slide('noise', 9000, 1200, 0.5, 0.3),
    ...melody('E7 B6 G6 E6', 'sine', 0.05, 0.14),
  ],
  'dragon-cry': [slide('sawtooth', 150, 60, 0.8, 0.24), slide('noise', 500, 1500, 0.8, 0.22)],
  'dragon-attack': [slide('noise', 700, 5000, 0.7, 0.5), slide('sawtooth', 70, 45, 0.7, 0.18)],
};

export const CUES = {
  ...POWER_UP_CUES,
  ...TILE_CUES,
  ...BOSS_CUES,
  bossHit: [slide('square', 300, 70, 0.3, 0.2), ...melody('A5 D#5 A5 D#5', 'square', 0.04, 0.1)],
  bossDefeat: repeat(slide('noise', 2600, 120, 0.35, 0.4), 0.15, 0.35, 0.55, 0.8),
  throw: [slide('sine', 350, 1100, 0.2, 0.25)],
  dismount: repeat(slide('square', 900, 350, 0.09, 0.12), 0, 0.1, 0.2),
  infected: melody('C4 B3 C4 B3', 'square', 0.06, 0.08),
  cured: melody('G5 D6 G6', 'sine', 0.07, 0.16),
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

type EventWithOneCue = Exclude<
  BombermanEvent['type'],
  'ended' | 'power-up-taken' | 'boss-warned' | 'boss-attacked'
>;

const CUE_BY_EVENT: Record<EventWithOneCue, Cue> = {
  'power-up-appeared': 'appear',
  'bomb-thrown': 'throw',
  'bomb-placed': 'place',
  'bomb-kicked': 'kick',
  teleported: 'teleporter',
  infected: 'infected',
  exploded: 'blast',
  'block-destroyed': 'crumble',
  'power-up-destroyed': 'fizzle',
  'wall-fell': 'thud',
  'mount-lost': 'dismount',
  'player-hit': 'hit',
  'player-out': 'out',
  'enemy-killed': 'defeat',
  'boss-hit': 'bossHit',
  'boss-killed': 'bossDefeat',
  cured: 'cured',
};

function cueOf(event: BombermanEvent): Cue | [] {
  switch (event.type) {
    case 'ended':
      return event.status === 'playing' ? [] : event.status;
    case 'power-up-taken':
      return `take-${event.kind}`;
    case 'boss-warned':
      return `${event.kind}-cry`;
    case 'boss-attacked':
      return `${event.kind}-attack`;
    default:
      return CUE_BY_EVENT[event.type];
  }
}

/** Each cue once, so that a chain of ten bombs is not ten times as loud. */
export function cuesFor(events: readonly BombermanEvent[]): Cue[] {
  return [...new Set(events.flatMap(cueOf))];
}

/**
 * Belts and ice have no events. The returned function takes each view in turn, and gives their
 * cues when a player steps onto them from another kind of tile.
 */
export function followFootsteps(): (view: BombermanView) => Cue[] {
  let before: (TileKind | undefined)[] = [];
  return ({ players, floor }) => {
    if (!floor) return [];
    const underfoot = players.map(({ x, y, lives }) => {
      const symbol = lives > 0 ? floor[y]?.[x] : undefined;
      return (['conveyor', 'ice'] as const).find(
        (kind) => symbol && TILES[kind].symbols.includes(symbol),
      );
    });
    const entered = underfoot.flatMap((kind, seat) => (kind && kind !== before[seat] ? kind : []));
    before = underfoot;
    return [...new Set(entered)];
  };
}
