// Checks the arguments of the bots' tools. They run every tick, so the checks are shallow.

import { badOption, GameError, isIntegerIn } from '@games/kernel';
import { Max } from '../state/layout.ts';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../types.ts';

/** The usual mistake is to pass options, which lack the defaults, in place of a config. */
export function checkConfig(config: BombermanPublicConfig): void {
  const isConfig =
    isCount(config?.width) &&
    isCount(config.height) &&
    isCount(config.players) &&
    isCount(config.rules?.fuseTicks) &&
    isCount(config.rules.flameTicks) &&
    isCount(config.rules.moveTicks);
  if (!isConfig) {
    throw badOption('config', "a Bomberman game's config, with every default filled in", config);
  }
}

function isCount(value: unknown): boolean {
  return isIntegerIn(value, 1, Infinity);
}

function checkView(view: BombermanView): void {
  const isView =
    Array.isArray(view?.players) &&
    Array.isArray(view.enemies) &&
    Array.isArray(view.bombs) &&
    Array.isArray(view.flames) &&
    Array.isArray(view.powerUps) &&
    Array.isArray(view.closing) &&
    Array.isArray(view.rows) &&
    view.rows.length === view.height;
  if (!isView) throw badOption('view', "a Bomberman game's view", view);
}

export function playerIn(view: BombermanView, seat: number): PlayerView {
  checkView(view);
  const { players } = view;
  if (!isIntegerIn(seat, 0, players.length - 1)) {
    throw badOption('seat', `an integer from 0 to ${players.length - 1}`, seat);
  }
  return players[seat];
}

export function checkFits(view: BombermanView, config: BombermanPublicConfig): void {
  checkView(view);
  const { width, height, players } = config;
  const fits =
    view.width === width &&
    view.height === height &&
    view.players.length === players &&
    view.bombs.length <= players * Max.Bombs;
  if (!fits) throw viewMismatch(`it is not of a ${width}×${height} game for ${players}`);
}

export function viewMismatch(reason: string): GameError {
  return new GameError('bad-options', `the view does not fit the config: ${reason}`);
}
