// A small synthesizer: an oscillator or filtered noise, under a volume envelope.

import type { Tone } from './tones.ts';

/** A tone that starts or stops at full volume clicks. */
const ATTACK = 0.004;

/** Plays tones into `output`, the first at `time` on the context's clock. */
export type Synth = (tones: readonly Tone[], output: AudioNode, time: number) => void;

export function createSynth(context: BaseAudioContext): Synth {
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );

  function voice(tone: Tone): [source: AudioScheduledSourceNode, pitch: AudioParam, AudioNode] {
    if (tone.wave !== 'noise') {
      const oscillator = new OscillatorNode(context, { type: tone.wave });
      return [oscillator, oscillator.frequency, oscillator];
    }
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: 'lowpass' });
    return [source, filter.frequency, source.connect(filter)];
  }

  return (tones, output, time) => {
    for (const tone of tones) {
      const start = time + (tone.delay ?? 0);
      const end = start + tone.length;
      const [source, pitch, sound] = voice(tone);
      const playable = (hertz: number): number => Math.min(hertz, context.sampleRate / 2);
      pitch.setValueAtTime(playable(tone.pitch), start);
      if (tone.endPitch) pitch.exponentialRampToValueAtTime(playable(tone.endPitch), end);

      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(tone.volume, start + ATTACK);
      envelope.gain.linearRampToValueAtTime(tone.volume / 2, start + tone.length * 0.6);
      envelope.gain.linearRampToValueAtTime(0, end);
      sound.connect(envelope).connect(output);
      source.onended = () => envelope.disconnect();
      source.start(start);
      source.stop(end);
    }
  };
}
