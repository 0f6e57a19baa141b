import type { BombermanConfig } from '@games/bomberman-core';
import { ADVENTURE } from '@games/bomberman-core/match';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion as reducedMotionSetting } from '../../shell/motion.ts';
import { useFailure } from '../../shell/stage/use-failure.ts';
import { WORLD_IDS, type WorldId, worldForLevel } from '../art/index.ts';
import { adventureLevelOf } from '../play/adventure.ts';
import { createScene, type Scene } from './index.ts';

/** A battle's world comes from its seed, so that its replay looks the same. */
export function worldOf(config: BombermanConfig): WorldId {
  const { mode, level, seed, boss } = config;
  const place = adventureLevelOf(config) ?? ADVENTURE.find(({ introduces }) => introduces === boss);
  if (place) return place.world;
  if (mode === 'classic') return worldForLevel(level);
  return WORLD_IDS[seed.charCodeAt(seed.length - 1) % WORLD_IDS.length] ?? WORLD_IDS[0];
}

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
