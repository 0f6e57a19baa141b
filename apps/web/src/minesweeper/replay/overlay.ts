import { createLive } from '../../shell/live.ts';
import type { Scene } from '../board/scene.ts';

/** What the viewer's panel has the coach draw on the viewer's board. */
export const overlay = createLive<Pick<Scene, 'markers' | 'probabilities'>>({});
