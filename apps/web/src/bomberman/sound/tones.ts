export type Wave = 'square' | 'triangle' | 'sawtooth' | 'sine' | 'noise';

/** One sound that starts at full volume and dies away. Times are in seconds. */
export interface Tone {
  readonly wave: Wave;
  /** In hertz. For noise, the frequency above which it is cut off. */
  readonly pitch: number;
  /** Where the pitch has slid to by the end. */
  readonly endPitch?: number;
  readonly delay?: number;
  readonly length: number;
  readonly volume: number;
}

const SEMITONES = 'C.D.EF.G.A.B';

/** The frequency of a note such as `A4` or `F#5`. */
export function pitchOf(note: string): number {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`"${note}" is not a note`);
  const semitone = 12 * Number(octave) + SEMITONES.indexOf(letter) + (sharp ? 1 : 0);
  const concertA = 12 * 4 + SEMITONES.indexOf('A');
  return 440 * 2 ** ((semitone - concertA) / 12);
}

/** Reads notes that each take one `step`. A `-` holds the note before it, and a `.` is a rest. */
export function melody(notes: string, wave: Wave, step: number, volume: number): Tone[] {
  const steps = notes.trim().split(/\s+/);
  return steps.flatMap((note, index) => {
    if (note === '-' || note === '.') return [];
    let held = 1;
    while (steps[index + held] === '-') held++;
    return { wave, pitch: pitchOf(note), delay: index * step, length: held * step, volume };
  });
}
