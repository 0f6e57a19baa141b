import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Session, Snapshot } from '../play/session.ts';
import { settings } from '../saves/settings.ts';
import { createSound, type Sound } from '../sound/index.ts';

/** Sound at the chosen volume, for as long as the component lasts. */
export function useSound(): Sound {
  const sound = useMemo(createSound, []);
  const { volume, muted } = useLive(settings);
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

export function useSoundtrack(sound: Sound, session: Session, { phase, view }: Snapshot): void {
  const { music } = useLive(settings);
  const isPlaying = phase === 'playing';
  const isUrgent = isPlaying && view.closing.length > 0;

  useLayoutEffect(() => session.onTick((_, events) => sound.playEvents(events)), [sound, session]);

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
