// Adds to a view the fields that only party games have.

import { outcomeOf } from '../rules/end.ts';
import { BOSSES, DISEASES, MAP_SYMBOLS } from '../setup/tables.ts';
import { Bomb, cellAt, columnOf, Floor, Party, rowOf, Trait } from '../state/layout.ts';
import {
  bossPhase,
  diseaseOf,
  hasTrait,
  isWaiting,
  partyTicksUntil,
  shieldTicksOf,
} from '../state/party.ts';
import { hasSeat } from '../state/seats.ts';
import { isBossAlive, ownerTicksOf, type State } from '../state/state.ts';
import type { BombermanView, BossKind, BossView, PlayerView } from '../types.ts';
import { fillMover, type MapCache, shorten } from './view.ts';

/** By `Floor`. */
export const FLOOR_SYMBOLS = MAP_SYMBOLS.floor + MAP_SYMBOLS.tiles;

/** Readies a view for reuse, if it comes from fog or from a game that has other fields. */
export function resetViewForReuse(view: BombermanView, { setup }: State): void {
  const isAlike =
    (view.floor !== undefined) === setup.isParty &&
    (view.winners !== undefined) === (setup.config.teams !== undefined) &&
    (view.boss !== undefined) === (setup.boss !== undefined);
  if (!isAlike) {
    for (const key of ['floor', 'solidPlayers', 'winners', 'boss', 'warnings'] as const)
      delete view[key];
    for (const list of [view.players, view.bombs, view.flames]) shorten(list, 0);
  } else if (view.players.some(isHidden)) {
    shorten(view.players, 0);
  }
}

function isHidden({ hidden }: PlayerView): boolean {
  return hidden === true;
}

export function fillPartyFields(view: BombermanView, state: State, cache: MapCache): void {
  const { setup } = state;
  view.floor ??= [];
  refreshFloor(cache, state);
  for (let y = 0; y < setup.height; y++) view.floor[y] = cache.floorRows[y];
  shorten(view.floor, setup.height);
  view.solidPlayers = setup.rules.solidPlayers === true;
  const isUndecided = state.winner === null && view.winners?.length === 0;
  if (setup.config.teams && !isUndecided) Object.assign(view, outcomeOf(state));
  for (let seat = 0; seat < setup.seatCount; seat++) fillPlayer(view.players[seat], state, seat);
  for (let index = 0; index < view.bombs.length; index++) {
    const bomb = setup.bombsStart + index * Bomb.Size;
    view.bombs[index].remote = isWaiting(state, bomb);
    view.bombs[index].pierce = hasTrait(state, bomb, Trait.Pierce);
    view.bombs[index].carried = hasTrait(state, bomb, Trait.Carried);
  }
  if (setup.boss) fillBossFields(view, state, setup.boss);
}

/** A game's floor never changes, but a forward model's does from one load to the next. */
function refreshFloor(cache: MapCache, { floor, setup }: State): void {
  let isStale = cache.floorRows.length === 0;
  for (let cell = 0; cell < floor.length && !isStale; cell++)
    isStale = floor[cell] !== cache.floor[cell];
  if (!isStale) return;
  cache.floor = Array.from(floor);
  for (let y = 0; y < setup.height; y++) {
    let row = '';
    for (let x = 0; x < setup.width; x++)
      row += FLOOR_SYMBOLS[floor[cellAt(setup, x, y)] ?? Floor.Plain];
    cache.floorRows[y] = row;
  }
}

function fillPlayer(item: PlayerView, state: State, seat: number): void {
  const { party, setup } = state;
  const disease = diseaseOf(state, seat);
  item.remote = hasSeat(party[Party.Remote], seat);
  item.pierce = hasSeat(party[Party.Pierce], seat);
  item.line = hasSeat(party[Party.Line], seat);
  item.throw = hasSeat(party[Party.Throw], seat);
  item.ghost = hasSeat(party[Party.Ghost], seat);
  item.mount = hasSeat(party[Party.Mount], seat);
  item.shieldTicks = shieldTicksOf(state, seat);
  item.disease = disease < 0 ? null : DISEASES[disease];
  item.diseaseTicks = partyTicksUntil(state, Party.DiseaseEnds + seat);
  item.skidding = hasSeat(party[Party.Skidding], seat);
  if (setup.config.teams) item.team = setup.config.teams[seat];
}

function fillBossFields(view: BombermanView, state: State, kind: BossKind): void {
  const { party, warned, setup } = state;
  for (let index = 0; index < view.flames.length; index++) {
    const flame = setup.flamesStart + index * setup.flameSize;
    view.flames[index].bossTicks = ownerTicksOf(state, flame, setup.seatCount);
  }
  view.boss = isBossAlive(state) ? fillBoss(view.boss ?? ({} as BossView), state, kind) : null;
  view.warnings ??= [];
  let count = 0;
  for (let cell = warned.indexOf(1); cell >= 0; cell = warned.indexOf(1, cell + 1), count++) {
    view.warnings[count] ??= { x: 0, y: 0, tick: 0 };
    view.warnings[count].x = columnOf(setup, cell);
    view.warnings[count].y = rowOf(setup, cell);
    view.warnings[count].tick = party[Party.BossStrikeAt];
  }
  shorten(view.warnings, count);
}

function fillBoss(item: BossView, state: State, kind: BossKind): BossView {
  fillMover(item, state, state.setup.bossAt);
  item.kind = kind;
  item.health = state.party[Party.BossHealth];
  item.maxHealth = BOSSES[kind].health;
  item.phase = bossPhase(state);
  item.invulnerableTicks = partyTicksUntil(state, Party.BossVulnerableFrom);
  item.attackTicks = partyTicksUntil(state, Party.BossAttackFrom);
  item.strikeTicks = partyTicksUntil(state, Party.BossStrikeAt);
  return item;
}
