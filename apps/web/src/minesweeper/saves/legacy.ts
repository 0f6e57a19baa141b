// Converts the games that release 1.0 kept under `minesweeper.games`.

import * as v from 'valibot';
import { timestamp } from '../../shell/storage/schemas.ts';
import { layoutIdOf } from '../board-type.ts';

const legacyGameSchema = v.looseObject({
  changedAt: timestamp,
  underWay: v.boolean(),
  replay: v.unknown(),
});
const hasLayout = v.object({ config: v.object({ layout: v.array(v.string()) }) });
const hasResult = v.object({ result: v.object({ status: v.picklist(['won', 'lost']) }) });
const isShared = v.object({ board: v.object({ kind: v.literal('shared') }) });

/** Adds the fields that a saved game now has. A damaged replay is found when the game is opened. */
export function convertLegacyGames(data: unknown): { changedAt: number }[] {
  return v.parse(v.array(legacyGameSchema), data).map((game) => {
    const { replay, underWay } = game;
    const layoutId = v.is(hasLayout, replay) ? layoutIdOf(replay.config.layout) : undefined;
    const status = v.is(hasResult, replay) ? replay.result.status : underWay ? 'playing' : 'ready';
    const seed = (v.is(isShared, game) && layoutId) || game.seed;
    return { ...game, seed, layoutId, status };
  });
}
