import type { BombermanConfig } from '@games/bomberman-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion as reducedMotionSetting } from '../../shell/motion.ts';
import { useFailure } from '../../shell/stage/use-failure.ts';
import { createScene, type Scene } from './index.ts';
import { worldOf } from './world.ts';

/** A scene in the element that gets the ref, for as long as the component lasts. */
export function useScene(
  config: BombermanConfig,
  showDanger: boolean,
  pointAt?: readonly number[],
): [RefObject<HTMLDivElement | null>, Scene | undefined] {
  const host = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<Scene>();
  const reducedMotion = reducedMotionSetting.value;
  const fail = useFailure();
  const world = worldOf(config);

  // The next effect passes on changes of the options, which must not make a new scene.
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const created = createScene(host.current, { world, reducedMotion, showDanger }, fail);
    setScene(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    scene?.setOptions({ world, reducedMotion, showDanger, pointAt });
  }, [scene, world, reducedMotion, showDanger, pointAt]);

  return [host, scene];
}
