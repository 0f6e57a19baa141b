import type { BombermanConfig } from '@games/bomberman-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { reducedMotion as reducedMotionSetting } from '../../shell/motion.ts';
import { useFailure } from '../../shell/use-failure.ts';
import { WORLD_IDS, type WorldId, worldForLevel } from '../art/index.ts';
import { createScene, type Scene } from '../scene/index.ts';

/** A battle's world comes from its seed, so that its replay looks the same. */
export function worldOf({ mode, level, seed }: BombermanConfig): WorldId {
  if (mode === 'classic') return worldForLevel(level);
  return WORLD_IDS[seed.charCodeAt(seed.length - 1) % WORLD_IDS.length] ?? WORLD_IDS[0];
}

/** A scene in the element that gets the ref, for as long as the component lasts. */
export function useScene(
  config: BombermanConfig,
  showDanger: boolean,
): [RefObject<HTMLDivElement | null>, Scene | undefined] {
  const host = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<Scene>();
  const reducedMotion = useLive(reducedMotionSetting);
  const fail = useFailure();
  const world = worldOf(config);

  // The look is followed by the next effect: a change of it must not make a new scene.
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const created = createScene(host.current, { world, reducedMotion, showDanger }, fail);
    setScene(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    scene?.setLook({ world, reducedMotion, showDanger });
  }, [scene, world, reducedMotion, showDanger]);

  return [host, scene];
}
