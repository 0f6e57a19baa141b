import type { BombermanEvent } from '@games/bomberman-core';
import { CUES, type Cue, cuesFor } from './cues.ts';
import { type Music, openSpeaker, type Speaker } from './speaker.ts';

export interface Sound {
  playEvents(events: readonly BombermanEvent[]): void;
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
  let speaker: Speaker | undefined;
  let music: Music = 'off';
  let volume = 1;

  const audibleMusic = (): Music => (volume > 0 ? music : 'off');

  function wake(): void {
    speaker?.wake();
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (speaker || volume === 0 || !isAllowed || listening.signal.aborted) return;
    try {
      speaker = openSpeaker();
    } catch {
      // This browser has no audio, so there is no use in trying again.
      listening.abort();
      return;
    }
    speaker.setVolume(volume);
    speaker.setMusic(music);
  }

  function play(cue: Cue): void {
    if (volume === 0) return;
    if (!speaker) wake();
    speaker?.play(CUES[cue]);
  }

  function change(nextMusic: Music, nextVolume: number): void {
    const before = audibleMusic();
    music = nextMusic;
    volume = nextVolume;
    if (audibleMusic() !== before) speaker?.setMusic(audibleMusic());
  }

  for (const gesture of GESTURES) {
    window.addEventListener(gesture, wake, { capture: true, signal: listening.signal });
  }

  return {
    play,
    playEvents(events) {
      for (const cue of cuesFor(events)) play(cue);
    },
    setMusic: (next) => change(next, volume),
    setVolume(next) {
      change(music, next);
      speaker?.setVolume(volume);
    },
    destroy() {
      listening.abort();
      speaker?.close();
      speaker = undefined;
    },
  };
}
