// Hashes the logical state, whatever its memory layout. Stored replays depend on these fields and
// their order, which docs/spec/bomberman-replay.md lists.

import { Digest, STREAM_WORDS } from '@games/kernel';
import { BOSS_KINDS, POWER_UP_KINDS } from '../setup/tables.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  Enemy,
  Flame,
  has,
  Mover,
  Party,
  Player,
  playerAt,
  powerUpOn,
  rowOf,
  scoreAt,
  Tile,
  Trait,
  terrainOf,
  ticksUntil,
  Word,
} from './layout.ts';
import { hasTrait, isWaiting, partyTicksUntil, shieldTicksOf } from './party.ts';
import { hasSeat } from './seats.ts';
import {
  flameOn,
  flameTicksOf,
  hasEnemies,
  invulnerableTicksOf,
  isBossAlive,
  ownerTicksOf,
  type State,
  strideOf,
} from './state.ts';

const STATUSES = ['playing', 'won', 'lost', 'draw'];

/** How many rules are hashed, in the order of `RULES`. The last two act only in a battle. */
enum Hashed {
  ClassicRules = 9,
  BattleRules = 11,
}

export function digestOf(state: State): string {
  const { data, tiles, words, setup } = state;
  const { rules, seatCount: seats, width, height, isBattle } = setup;
  const digest = new Digest();
  const addCell = (cell: number): Digest =>
    digest.add(columnOf(setup, cell)).add(rowOf(setup, cell));
  const addMover = (mover: number): void => {
    addCell(data[mover + Mover.Cell]);
    digest.add(data[mover + Mover.Facing]).add(data[mover + Mover.Offset]);
    digest.add(strideOf(state, mover)).add(data[mover + Mover.MoveTicks]);
  };
  const addStream = (stream: Word): void => {
    for (let word = 0; word < STREAM_WORDS; word++) digest.add(words[stream + word]);
  };

  digest.add(Number(isBattle)).add(setup.config.level).add(seats).add(width).add(height);
  for (const value of Object.values(rules).slice(
    0,
    isBattle ? Hashed.BattleRules : Hashed.ClassicRules,
  ))
    digest.add(value);
  if (isBattle) digest.add(state.spiral);
  digest.add(state.tick).add(STATUSES.indexOf(state.status));
  digest.add(state.winner ?? -1);

  // Above the highest sum of terrain and power-up that the game can have.
  const burning = setup.isParty ? 45 : 15;
  for (let y = 0; y < height; y++) {
    const first = cellAt(setup, 0, y);
    for (let cell = first; cell < first + width; cell++) {
      const tile = tiles[cell];
      digest.add(terrainOf(tile) + 3 * powerUpOn(tile) + (has(tile, Tile.Flame) ? burning : 0));
      if (!has(tile, Tile.Flame)) continue;
      const flame = flameOn(state, cell);
      digest.add(data[flame + Flame.Shape]).add(flameTicksOf(state, flame));
      for (let seat = 0; seat < setup.ownerCount; seat++)
        digest.add(ownerTicksOf(state, flame, seat));
    }
  }
  for (let seat = 0; seat < seats; seat++) {
    const player = playerAt(seat);
    addMover(player);
    digest.add(data[player + Player.Lives]).add(words[scoreAt(seat)]);
    digest.add(data[player + Player.Bombs]).add(data[player + Player.Range]);
    digest.add(Number(hasSeat(state.seatsWithKick, seat))).add(invulnerableTicksOf(state, seat));
  }
  digest.add((state.bombsEnd - setup.bombsStart) / Bomb.Size);
  for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    addCell(data[bomb + Bomb.Cell]);
    digest.add(data[bomb + Bomb.Owner]).add(data[bomb + Bomb.Range]);
    digest.add(ticksUntil(data[bomb + Bomb.Due], state.tick));
    digest.add(data[bomb + Bomb.Sliding]).add(data[bomb + Bomb.Offset]);
  }
  for (let enemy = setup.enemiesStart; enemy < state.enemiesEnd; enemy += Enemy.Size) {
    addMover(enemy);
    digest.add(data[enemy + Enemy.Kind]);
  }

  addStream(Word.DropStream);
  if (hasEnemies(state)) addStream(Word.EnemyStream);
  if (seats > 1) addStream(Word.TieStream);
  if (setup.isParty) addPartyState(state, digest);
  if (isBossAlive(state)) addMover(setup.bossAt);
  return digest.toString();
}

function addPartyState(state: State, digest: Digest): void {
  const add = (...values: number[]): void => {
    for (const value of values) digest.add(value);
  };
  const { party, floor, warned, setup } = state;
  const { rules, config } = setup;
  add(Number(rules.friendlyFire === false), Number(rules.solidPlayers === true), rules.sight ?? 0);
  add(setup.boss ? BOSS_KINDS.indexOf(setup.boss) : -1);
  for (const kind of POWER_UP_KINDS) add(config.items?.[kind] ?? 0);
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      const cell = cellAt(setup, x, y);
      digest.add((setup.hasFloor ? floor[cell] : 0) + (setup.boss ? 10 * warned[cell] : 0));
    }
  }
  for (let seat = 0; seat < setup.seatCount; seat++) {
    add(config.teams?.[seat] ?? -1);
    for (let set = Party.Remote; set <= Party.Skidding; set++)
      add(Number(hasSeat(party[set], seat)));
    add(partyTicksUntil(state, Party.DiseaseEnds + seat), shieldTicksOf(state, seat));
  }
  for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    add(Number(isWaiting(state, bomb)), Number(hasTrait(state, bomb, Trait.Pierce)));
    add(Number(hasTrait(state, bomb, Trait.Carried)));
  }
  add(...party.slice(Party.DiseaseStream, Party.DiseaseStream + STREAM_WORDS));
  if (!isBossAlive(state)) return;
  add(...party.slice(Party.BossStream, Party.BossStream + STREAM_WORDS));
  add(party[Party.BossHealth], partyTicksUntil(state, Party.BossVulnerableFrom));
  add(partyTicksUntil(state, Party.BossAttackFrom), partyTicksUntil(state, Party.BossStrikeAt));
}
