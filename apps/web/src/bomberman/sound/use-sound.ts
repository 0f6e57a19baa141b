import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameSource } from '../play/source.ts';
import { settings } from '../saves/settings.ts';
import { createSound, type Sound } from './index.ts';

/** Sound at the chosen volume, for as long as the component lasts. */
export function useSound(): Sound {
  const sound = useMemo(createSound, []);
  const { volume, muted } = settings.value;
  const heardVolume = useRef(volume);
  useLayoutEffect(() => {
    sound.setVolume(muted ? 0 : volume / 100);
    // A sample to set the slider by.
    if (volume !== heardVolume.current) sound.play('select');
    heardVolume.current = volume;
  }, [sound, volume, muted]);
  useLayoutEffect(() => () => sound.destroy(), [sound]);
  return sound;
}

/** Plays a game's sound effects and music. */
export function useSoundtrack(sound: Sound, source: GameSource): void {
  const { phase, view } = source.status.value;
  const { music } = settings.value;
  const isPlaying = phase === 'playing';
  const isUrgent = isPlaying && view.closing.length > 0;

  useLayoutEffect(
    () => source.onTick((next, events) => sound.playEvents(events, next)),
    [sound, source],
  );

  useLayoutEffect(() => {
    if (music && isPlaying) sound.setMusic(isUrgent ? 'hurry' : 'on');
    return () => sound.setMusic('off');
  }, [sound, music, isPlaying, isUrgent]);

  useLayoutEffect(() => {
    if (isUrgent) sound.play('warning');
    else if (isPlaying) sound.play('start');
    else if (phase === 'paused') sound.play('pause');
  }, [sound, phase, isPlaying, isUrgent]);
}
