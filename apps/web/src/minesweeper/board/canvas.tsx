import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepStage, type StageSetUp } from '../../shell/keep-stage.ts';
import { useLive } from '../../shell/live.ts';
import { useFailure } from '../../shell/use-failure.ts';
import { settings } from '../settings.ts';
import { Painter, type Picture } from './painter.ts';
import { THEMES } from './themes.ts';

/** Paints when the picture changes, and at no other time. */
export function Canvas({ scene, press, orientation, framing }: Omit<Picture, 'theme'>): VNode {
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
    painter?.paint({ scene, press, orientation, framing, theme });
  }, [painter, scene, press, orientation, framing, theme]);
  // Chromium leaves a strip of a canvas blank if a scroll bar lies over it.
  return <div class="mines-canvas" ref={host} style={framing.bars} />;
}
