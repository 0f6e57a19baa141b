// Writes the planes that only a party game has, straight from a state. Each group is found by the
// name of its first plane, and is written in the order of `observationPlanes`.

import { BOSS_REACH } from '../setup/constants.ts';
import type { Setup } from '../setup/setup.ts';
import { BOSS_KINDS, LASTING_ITEMS } from '../setup/tables.ts';
import { Heading } from '../state/headings.ts';
import {
  Bomb,
  cellAt,
  Enemy,
  Flame,
  Floor,
  Mover,
  Party,
  Player,
  playerAt,
  Trait,
} from '../state/layout.ts';
import { bossPhase, diseaseOf, hasTrait, isWaiting, partyTicksUntil } from '../state/party.ts';
import { hasSeat } from '../state/seats.ts';
import { cellOfSeat, isBossAlive, ownerTicksOf, type State } from '../state/state.ts';
import type { BossKind } from '../types.ts';
import { strideTicksLeftOf, writePlayerStats } from './observe-movers.ts';
import { type Sight, UNSEEN } from './sight.ts';

const GROUPS = {
  unseen: 'unseen',
  belt: 'conveyor',
  ice: 'ice',
  teleporter: 'teleporter',
  bomb: 'bomb-remote',
  enemyKind: 'enemies-drifter',
  enemyFacing: 'enemies-facing-up',
  player: 'self-lives',
  item: 'self-remote',
  disease: 'self-disease',
  ownBomb: 'self-bombs',
  ownFlame: 'self-flame-ticks',
  teammate: 'teammates',
  rival: 'rivals',
  boss: 'boss-kind',
  warning: 'boss-warning-ticks',
  bossFlame: 'boss-flame-ticks',
};

export class PartyObserver {
  readonly #area: number;
  /** Where each group starts in an observation. A seat's groups are those of `self`. */
  readonly #at: Record<keyof typeof GROUPS, number>;
  /** The size of all of one seat's planes. */
  readonly #seatSize: number;
  readonly #sight: Sight;

  constructor(setup: Setup, planes: readonly string[], sight: Sight) {
    const area = setup.width * setup.height;
    const starts = Object.entries(GROUPS).map(([key, name]) => [key, planes.indexOf(name) * area]);
    this.#area = area;
    this.#at = Object.fromEntries(starts);
    this.#seatSize = planes.filter((name) => name.startsWith('self-')).length * area;
    this.#sight = sight;
  }

  write(state: State, seat: number, out: Uint8ClampedArray, start: number): void {
    const { setup } = state;
    if (setup.hasFloor || setup.rules.sight) this.#writeFloor(state, out, start);
    this.#writeBombsAndEnemies(state, out, start);
    for (let ahead = 0; ahead < setup.seatCount; ahead++) {
      const other = (seat + ahead) % setup.seatCount;
      const seatStart = start + ahead * this.#seatSize;
      this.#writeBombsOf(state, other, out, seatStart);
      this.#writeFlamesOf(state, other, out, seatStart + this.#at.ownFlame);
      const tile = this.#sight.tileOf(cellOfSeat(state, other));
      if (tile === UNSEEN || !hasSeat(state.aliveSeats, other)) continue;
      this.#writePlayer(state, other, out, seatStart + tile);
      if (!setup.config.teams || other === seat) continue;
      out[
        start + (hasSeat(setup.sides[seat], other) ? this.#at.teammate : this.#at.rival) + tile
      ]++;
    }
    if (setup.boss) this.#writeBoss(state, setup.boss, out, start);
  }

  #writeFloor({ floor, setup }: State, out: Uint8ClampedArray, start: number): void {
    const { unseen, belt, ice, teleporter } = this.#at;
    for (let y = 0, at = start; y < setup.height; y++) {
      for (let x = 0; x < setup.width; x++, at++) {
        const cell = cellAt(setup, x, y);
        const kind = setup.hasFloor ? floor[cell] : Floor.Plain;
        if (this.#sight.tileOf(cell) === UNSEEN) out[at + unseen] = 1;
        else if (kind < Floor.Ice) out[at + belt] = kind;
        else if (kind === Floor.Ice) out[at + ice] = 1;
        else out[at + teleporter] = kind - Floor.FirstTeleporter + 1;
      }
    }
  }

  #writeBombsAndEnemies(state: State, out: Uint8ClampedArray, start: number): void {
    const { data, setup } = state;
    const area = this.#area;
    for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
      const tile = this.#sight.tileOf(data[bomb + Bomb.Cell]);
      if (tile === UNSEEN) continue;
      const at = start + this.#at.bomb + tile;
      out[at] = Number(isWaiting(state, bomb));
      out[at + area] = Number(hasTrait(state, bomb, Trait.Pierce));
      out[at + 2 * area] = Number(hasTrait(state, bomb, Trait.Carried));
    }
    for (let enemy = setup.enemiesStart; enemy < state.enemiesEnd; enemy += Enemy.Size) {
      const tile = this.#sight.tileOf(data[enemy + Mover.Cell]);
      if (tile === UNSEEN) continue;
      out[start + this.#at.enemyKind + data[enemy + Enemy.Kind] * area + tile]++;
      out[start + this.#at.enemyFacing + (data[enemy + Mover.Facing] - Heading.Up) * area + tile]++;
    }
  }

  #writeBombsOf(state: State, seat: number, out: Uint8ClampedArray, seatStart: number): void {
    const { data, setup } = state;
    for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
      if (data[bomb + Bomb.Owner] !== seat) continue;
      const tile = this.#sight.tileOf(data[bomb + Bomb.Cell]);
      if (tile !== UNSEEN) out[seatStart + this.#at.ownBomb + tile] = 1;
    }
  }

  #writeFlamesOf(state: State, owner: number, out: Uint8ClampedArray, planeStart: number): void {
    const { data, setup } = state;
    for (let flame = setup.flamesStart; flame < state.flamesEnd; flame += setup.flameSize) {
      const tile = this.#sight.tileOf(data[flame + Flame.Cell]);
      if (tile !== UNSEEN) out[planeStart + tile] = ownerTicksOf(state, flame, owner);
    }
  }

  /** `shift` is the index of the player's tile, plus how far its planes are past those of `self`. */
  #writePlayer(state: State, seat: number, out: Uint8ClampedArray, shift: number): void {
    const { data, party } = state;
    const area = this.#area;
    const { player, item, disease } = this.#at;
    out[shift + player] = data[playerAt(seat) + Player.Lives];
    writePlayerStats(state, seat, out, shift + player + area, area);
    for (let index = 0; index < LASTING_ITEMS.length; index++)
      out[shift + item + index * area] = Number(hasSeat(party[Party.Remote + index], seat));
    out[shift + disease] = diseaseOf(state, seat) + 1;
    out[shift + disease + area] = partyTicksUntil(state, Party.DiseaseEnds + seat);
    out[shift + disease + 2 * area] = Number(hasSeat(party[Party.Skidding], seat));
  }

  #writeBoss(state: State, kind: BossKind, out: Uint8ClampedArray, start: number): void {
    const { data, party, warned, setup, tick } = state;
    const area = this.#area;
    this.#writeFlamesOf(state, setup.seatCount, out, start + this.#at.bossFlame);
    for (let cell = warned.indexOf(1); cell >= 0; cell = warned.indexOf(1, cell + 1)) {
      const tile = this.#sight.tileOf(cell);
      if (tile !== UNSEEN) out[start + this.#at.warning + tile] = party[Party.BossStrikeAt] - tick;
    }
    const centre = this.#sight.tileOf(data[setup.bossAt + Mover.Cell], BOSS_REACH);
    if (centre === UNSEEN || !isBossAlive(state)) return;
    for (let down = -BOSS_REACH; down <= BOSS_REACH; down++) {
      for (let across = -BOSS_REACH; across <= BOSS_REACH; across++) {
        const at = start + this.#at.boss + centre + down * setup.width + across;
        out[at] = BOSS_KINDS.indexOf(kind) + 1;
        out[at + area] = party[Party.BossHealth];
        out[at + 2 * area] = bossPhase(state);
        out[at + 3 * area] = partyTicksUntil(state, Party.BossVulnerableFrom);
        out[at + 4 * area] = partyTicksUntil(state, Party.BossAttackFrom);
        out[at + 5 * area] = data[setup.bossAt + Mover.Facing];
        out[at + 6 * area] = strideTicksLeftOf(state, setup.bossAt);
      }
    }
  }
}
