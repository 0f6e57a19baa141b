import { BOSSES, createBomberman, POWER_UPS } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { CUES, cuesFor, followFootsteps } from './cues.ts';
import { melody, pitchOf } from './tones.ts';
import { BARS, STEPS_IN_A_BAR, tonesOfBar } from './tune.ts';

test.each([
  ['A4', 440],
  ['A2', 110],
  ['C4', 261.63],
  ['G#5', 830.61],
  ['B6', 1975.53],
])('%s is %d Hz', (note, hertz) => {
  expect(pitchOf(note)).toBeCloseTo(hertz, 1);
});

test('a misspelt note is named', () => {
  expect(() => pitchOf('H4')).toThrow('"H4" is not a note');
});

test('a melody holds notes and rests', () => {
  expect(melody('A4 - . A3', 'sine', 0.5, 1)).toEqual([
    { wave: 'sine', pitch: 440, delay: 0, length: 1, volume: 1 },
    { wave: 'sine', pitch: 220, delay: 1.5, length: 0.5, volume: 1 },
  ]);
});

test('every bar is full, and the tune goes round', () => {
  const lengths = BARS.map(([, lead]) => lead.trim().split(/\s+/).length);
  expect(new Set(lengths)).toEqual(new Set([STEPS_IN_A_BAR]));
  expect(tonesOfBar(BARS.length + 2, 0.2)).toEqual(tonesOfBar(2, 0.2));
});

test('every tone has an audible pitch and a volume within range', () => {
  const tones = [...Object.values(CUES), ...BARS.map((_, bar) => tonesOfBar(bar, 0.2))].flat();
  const isAudible = (hertz: number) => hertz >= 20 && hertz <= 16_000;
  const odd = tones.filter(({ pitch, volume }) => !isAudible(pitch) || volume <= 0 || volume > 1);
  expect(odd).toEqual([]);
});

test('the events of a tick give each of their sounds once', () => {
  const game = createBomberman({ map: ['#+#', '+1+', '###', 'd##'], rules: { lives: 1 }, seed: 1 });
  const result = game.step([{ bomb: true }], 181);
  const cues = cuesFor(result.ok ? result.events : []);
  expect(cues).toEqual(['place', 'blast', 'crumble', 'hit', 'out', 'lost']);
});

test('no two cues sound alike', () => {
  const sounds = Object.values(CUES).map((tones) => JSON.stringify(tones));
  expect(new Set(sounds).size).toBe(sounds.length);
});

test('each item has a cue, and each boss one for its warning and one for its attack', () => {
  const events = [
    ...Object.keys(POWER_UPS).map((kind) => ({ type: 'power-up-taken', kind })),
    ...Object.keys(BOSSES).flatMap((kind) => [
      { type: 'boss-warned', kind },
      { type: 'boss-attacked', kind },
    ]),
  ];
  expect(cuesFor(events).filter((cue) => cue in CUES)).toHaveLength(events.length);
});

test('a belt, ice and a teleporter are each heard once by a player who crosses them', () => {
  const game = createBomberman({ map: ['1>>~~@#@', '########', 'd#######'], seed: 1 });
  const footsteps = followFootsteps();
  const heard = Array.from({ length: 90 }, () => {
    const { events } = game.step([{ move: 'right' }]);
    return [...cuesFor(events), ...footsteps(game.view())];
  });
  expect(heard.flat()).toEqual(['conveyor', 'ice', 'teleporter']);
});
