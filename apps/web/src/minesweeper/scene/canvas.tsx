import { effect, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepStage, type StageSetUp } from '../../shell/stage/keep-stage.ts';
import { useFailure } from '../../shell/stage/use-failure.ts';
import { settings } from '../saves/settings.ts';
import { type BoardFrame, BoardRenderer } from './renderer.ts';
import { THEMES } from './themes.ts';

interface CanvasProps extends Omit<BoardFrame, 'theme' | 'press' | 'scene'> {
  scene: ReadonlySignal<BoardFrame['scene']>;
  press: ReadonlySignal<BoardFrame['press']>;
}

/** Hosts the renderer, and draws only when something has changed. */
export function Canvas({ scene, press, orientation, screenLayout }: CanvasProps): VNode {
  const theme = THEMES[settings.value.theme];
  const [renderer, setRenderer] = useState<BoardRenderer>();
  const host = useRef<HTMLDivElement>(null);
  const fail = useFailure();
  useLayoutEffect(() => {
    const setUp: StageSetUp = (stage) => {
      const created = new BoardRenderer(stage);
      setRenderer(created);
      return () => {
        setRenderer(undefined);
        created.destroy();
      };
    };
    return host.current ? keepStage(host.current, setUp, fail) : undefined;
  }, []);
  useLayoutEffect(
    () =>
      effect(() => {
        const frame = { scene: scene.value, press: press.value, orientation, screenLayout, theme };
        renderer?.render(frame);
      }),
    [renderer, scene, press, orientation, screenLayout, theme],
  );
  // Chromium leaves a strip of a canvas blank if a scroll bar lies over it.
  return <div class="mines-canvas" ref={host} style={screenLayout.bars} />;
}
