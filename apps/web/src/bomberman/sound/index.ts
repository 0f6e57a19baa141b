import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import { CUES, type Cue, cuesFor, followFootsteps } from './cues.ts';
import { type AudioOutput, type Music, openOutput } from './output.ts';

export interface Sound {
  /** Plays a tick. With its view, the tiles that players step onto are heard too. */
  playEvents(events: readonly BombermanEvent[], view?: BombermanView): void;
  play(cue: Extract<Cue, 'select' | 'start' | 'pause' | 'warning'>): void;
  setMusic(music: Music): void;
  /** From 0, which is mute, to 1. */
  setVolume(volume: number): void;
  destroy(): void;
}

const GESTURES = ['keydown', 'pointerup', 'touchend'];

/** Browsers allow sound only after a gesture, so the device is not opened before one. */
export function createSound(): Sound {
  const listening = new AbortController();
  let output: AudioOutput | undefined;
  let music: Music = 'off';
  let volume = 1;
  const footsteps = followFootsteps();

  const audibleMusic = (): Music => (volume > 0 ? music : 'off');

  function wake(): void {
    output?.wake();
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (output || volume === 0 || !isAllowed || listening.signal.aborted) return;
    try {
      output = openOutput();
    } catch {
      // This browser has no audio, so there is no use in trying again.
      listening.abort();
      return;
    }
    output.setVolume(volume);
    output.setMusic(music);
  }

  function play(cue: Cue): void {
    if (volume === 0) return;
    if (!output) wake();
    output?.play(CUES[cue]);
  }

  function change(nextMusic: Music, nextVolume: number): void {
    const before = audibleMusic();
    music = nextMusic;
    volume = nextVolume;
    if (audibleMusic() !== before) output?.setMusic(audibleMusic());
  }

  for (const gesture of GESTURES) {
    window.addEventListener(gesture, wake, { capture: true, signal: listening.signal });
  }

  return {
    play,
    playEvents(events, view) {
      for (const cue of [...cuesFor(events), ...(view ? footsteps(view) : [])]) play(cue);
    },
    setMusic: (next) => change(next, volume),
    setVolume(next) {
      change(music, next);
      output?.setVolume(volume);
    },
    destroy() {
      listening.abort();
      output?.close();
      output = undefined;
    },
  };
}
