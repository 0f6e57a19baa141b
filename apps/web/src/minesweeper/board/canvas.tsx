import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepStage, type StageSetUp } from '../../shell/keep-stage.ts';
import { type Live, useLive } from '../../shell/live.ts';
import { useFailure } from '../../shell/use-failure.ts';
import { settings } from '../settings.ts';
import { Painter, type Picture } from './painter.ts';
import { THEMES } from './themes.ts';

interface CanvasProps extends Omit<Picture, 'theme' | 'press'> {
  press: Live<Picture['press']>;
}

/** Paints when the picture changes, and at no other time. */
export function Canvas({ scene, press, orientation, framing }: CanvasProps): VNode {
  const theme = THEMES[useLive(settings).theme];
  const [painter, setPainter] = useState<Painter>();
  const host = useRef<HTMLDivElement>(null);
  const fail = useFailure();
  useLayoutEffect(() => {
    const setUp: StageSetUp = (stage) => {
      const created = new Painter(stage);
      setPainter(created);
      return () => {
        setPainter(undefined);
        created.destroy();
      };
    };
    return host.current ? keepStage(host.current, setUp, fail) : undefined;
  }, []);
  useLayoutEffect(() => {
    const paint = (): void =>
      painter?.paint({ scene, press: press.get(), orientation, framing, theme });
    paint();
    return press.subscribe(paint);
  }, [painter, scene, press, orientation, framing, theme]);
  // Chromium leaves a strip of a canvas blank if a scroll bar lies over it.
  return <div class="mines-canvas" ref={host} style={framing.bars} />;
}
