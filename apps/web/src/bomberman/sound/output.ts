// Plays tones through Web Audio, and schedules the music a bar ahead.

import { createSynth } from './synth.ts';
import type { Tone } from './tones.ts';
import { STEP, STEPS_IN_A_BAR, tonesOfBar } from './tune.ts';

export type Music = 'off' | keyof typeof STEP;

/** How far ahead the next bar is handed to the audio thread, and how often that is looked at. */
const LOOKAHEAD = 0.4;
const POLL_MS = 100;
const FADE = 0.02;
const HEADROOM = 0.62;

/** The open audio device. */
export interface AudioOutput {
  play(tones: readonly Tone[]): void;
  setMusic(music: Music): void;
  setVolume(volume: number): void;
  /** Phones suspend the device after a call or a locked screen, until the next touch. */
  wake(): void;
  close(): void;
}

export function openOutput(): AudioOutput {
  const context = new AudioContext();
  const synth = createSynth(context);
  // The compressor and the headroom keep many sounds at once from clipping.
  const mix = new DynamicsCompressorNode(context, { threshold: -12 });
  const master = new GainNode(context, { gain: 0 });
  mix.connect(master).connect(context.destination);
  let stopMusic: (() => void) | undefined;
  let bar = 0;

  function startMusic(step: number): () => void {
    // Each run has a channel of its own, so that stopping silences the notes already handed over.
    const channel = new GainNode(context);
    channel.connect(mix);
    let nextBarAt = 0;
    const schedule = (): void => {
      if (context.state !== 'running' || nextBarAt > context.currentTime + LOOKAHEAD) return;
      nextBarAt = Math.max(nextBarAt, context.currentTime);
      synth(tonesOfBar(bar++, step), channel, nextBarAt);
      nextBarAt += step * STEPS_IN_A_BAR;
    };
    const timer = setInterval(schedule, POLL_MS);
    return () => {
      clearInterval(timer);
      channel.gain.setTargetAtTime(0, context.currentTime, FADE);
      setTimeout(() => channel.disconnect(), POLL_MS);
    };
  }

  return {
    play(tones) {
      // A suspended device would save them all up, and play them together when it wakes.
      if (context.state === 'running') synth(tones, mix, context.currentTime);
    },
    setMusic(music) {
      stopMusic?.();
      stopMusic = music === 'off' ? undefined : startMusic(STEP[music]);
    },
    setVolume(volume) {
      // Loudness is heard on a curve, so a straight slider would do most of its work near zero.
      master.gain.setTargetAtTime(HEADROOM * volume ** 1.5, context.currentTime, FADE);
    },
    wake() {
      if (context.state !== 'running') context.resume().catch(staySilent);
    },
    close() {
      stopMusic?.();
      context.close().catch(staySilent);
    },
  };
}

/** The game works without sound, so a device that refuses is no error. */
function staySilent(): void {}
