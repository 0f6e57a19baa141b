// Turns a view into a snapshot of integer tables, and back. Timers become the tick at which they run
// out, and a move becomes the tick at which it passes the tile's centre, so most ticks change nothing.

import type {
  BombermanPublicConfig,
  BombermanView,
  BombView,
  BossView,
  Direction,
  EnemyView,
  FlameView,
  MoverView,
  PlayerView,
} from '@games/bomberman-core';
import type { Snapshot } from './delta.ts';
import { fromCode, toCode } from './value-codes.ts';

/**
 * How the items of one of a view's lists become rows. Columns are functions that list fields, and do
 * nothing else, because V8 reads a field several times faster by its name than by a variable.
 */
interface Columns<Item> {
  plain(item: Item): unknown[];
  timers?(item: Item): (number | undefined)[];
  /** Its timers and its move stand still. It may read only plain columns. */
  isFrozen?(item: Item): boolean;
  /** Further columns, for what is not one value. */
  readonly extra?: {
    readonly width: number;
    write(values: number[], at: number, item: Item, now: number): void;
    read(row: readonly number[], item: Item, now: number): void;
  };
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const SLIDE_SPEED = 2;
/** Keeps the tick of a move apart from 0, which stands for none. */
const MOVING = 2 ** 12;

const NONE: readonly number[] = [];

const toDeadline = (ticks: number, now: number): number => (ticks > 0 ? ticks + now : 0);
const fromDeadline = (deadline: number, now: number): number => (deadline > 0 ? deadline - now : 0);

/** How many steps of `stride` a thing is past its tile's centre. */
function offsetOf({ dx, dy }: BombView | MoverView, way: Direction, stride: number): number {
  const sign = way === 'up' || way === 'left' ? -1 : 1;
  // A 32-bit integer keeps V8 from storing the whole table as doubles.
  return Math.round(sign * (dx + dy) * stride) | 0;
}

function setOffset(item: BombView | MoverView, way: Direction, offset: number, stride: number) {
  const [across, down] = STEPS[way];
  item.dx = (across * offset) / stride || 0;
  item.dy = (down * offset) / stride || 0;
}

const MOVE: Columns<MoverView>['extra'] = {
  width: 1,
  write(values, at, item, now) {
    const { facing, strideTicks } = item;
    values[at] = strideTicks && MOVING + now - offsetOf(item, facing, strideTicks);
  },
  read([centreTick = 0], item, now) {
    const offset = item.strideTicks && MOVING + now - centreTick;
    setOffset(item, item.facing, offset, item.strideTicks);
    item.strideTicksLeft = (offset > 0 ? item.strideTicks : 0) - offset;
  },
};

const PLAYER: Columns<PlayerView> = {
  // biome-ignore format: one line for the move, one for the counts, and one for the party rules
  plain: (p) => [
    p.x, p.y, p.facing, p.strideTicks, p.moveTicks,
    p.lives, p.score, p.bombs, p.bombsLeft, p.range, p.kick, p.team, p.hidden,
    p.remote, p.pierce, p.line, p.throw, p.ghost, p.mount, p.disease, p.skidding,
  ],
  timers: (p) => [p.invulnerableTicks, p.shieldTicks, p.diseaseTicks],
  isFrozen: ({ lives }) => lives === 0,
  extra: MOVE,
};
const ENEMY: Columns<EnemyView> = {
  plain: (e) => [e.x, e.y, e.facing, e.strideTicks, e.moveTicks, e.id, e.kind],
  extra: MOVE,
};
const BOSS: Columns<BossView> = {
  plain: (b) => [
    b.x,
    b.y,
    b.facing,
    b.strideTicks,
    b.moveTicks,
    b.kind,
    b.health,
    b.maxHealth,
    b.phase,
  ],
  timers: (b) => [b.invulnerableTicks, b.attackTicks, b.strikeTicks],
  extra: MOVE,
};

function bombColumns({ rules }: BombermanPublicConfig): Columns<BombView> {
  const stride = Math.max(rules.moveTicks, SLIDE_SPEED);
  return {
    plain: (b) => [b.x, b.y, b.id, b.owner, b.range, b.sliding, b.remote, b.pierce, b.carried],
    timers: (b) => [b.fuseTicks],
    isFrozen: ({ remote }) => remote === true,
    extra: {
      width: 1,
      write(values, at, bomb) {
        values[at] = bomb.sliding ? offsetOf(bomb, bomb.sliding, stride) : 0;
      },
      read: ([offset = 0], bomb) => setOffset(bomb, bomb.sliding ?? 'up', offset, stride),
    },
  };
}

function flameColumns({ players }: BombermanPublicConfig): Columns<FlameView> {
  return {
    plain: (f) => [f.x, f.y, f.shape],
    timers: (f) => [f.ticks, f.bossTicks],
    extra: {
      width: players,
      write(values, at, { ownerTicks }, now) {
        for (let seat = 0; seat < players; seat++)
          values[at + seat] = toDeadline(ownerTicks[seat] ?? 0, now);
      },
      read(row, flame, now) {
        flame.ownerTicks = row.map((deadline) => fromDeadline(deadline, now));
      },
    },
  };
}

/** One table of a snapshot, and the part of a view that it stands for. */
interface Table {
  readonly width: number;
  write(view: BombermanView): readonly number[];
  read(values: readonly number[], view: BombermanView): void;
}

/** Gives the function an item in which each field holds its own name. */
function keysListedBy<Item>(columns: (item: Item) => unknown[]): (keyof Item)[] {
  return columns(new Proxy({}, { get: (_, key) => key }) as Item) as (keyof Item)[];
}

function itemTable<Item>(
  { plain, timers = () => [], isFrozen, extra }: Columns<Item>,
  get: (view: BombermanView) => readonly Item[],
  set: (view: BombermanView, items: Item[]) => void,
): Table {
  const [plainKeys, timerKeys] = [keysListedBy(plain), keysListedBy(timers)];
  const width = plainKeys.length + timerKeys.length + (extra?.width ?? 0);
  return {
    width,
    write(view) {
      const items = get(view);
      if (items.length === 0) return NONE;
      const values: number[] = new Array(items.length * width);
      let at = 0;
      for (const item of items) {
        const now = isFrozen?.(item) ? 0 : view.tick;
        for (const value of plain(item)) values[at++] = toCode(value);
        for (const ticks of timers(item)) values[at++] = toCode(ticks && toDeadline(ticks, now));
        extra?.write(values, at, item, now);
        at += extra?.width ?? 0;
      }
      return values;
    },
    read(values, view) {
      const items: Item[] = [];
      for (let at = 0; at < values.length; ) {
        const item = {} as Item;
        const readColumn = (key: keyof Item, convert?: (value: number) => number): void => {
          const value = fromCode(values[at++] ?? 0);
          if (value === undefined) return;
          item[key] = (convert ? convert(value as number) : value) as Item[keyof Item];
        };
        for (const key of plainKeys) readColumn(key);
        const now = isFrozen?.(item) ? 0 : view.tick;
        for (const key of timerKeys) readColumn(key, (deadline) => fromDeadline(deadline, now));
        extra?.read(values.slice(at, at + extra.width), item, now);
        at += extra?.width ?? 0;
        items.push(item);
      }
      set(view, items);
    },
  };
}

type ListKey = 'players' | 'enemies' | 'bombs' | 'flames' | 'powerUps' | 'closing' | 'warnings';

function listTable<Key extends ListKey>(
  key: Key,
  columns: Columns<NonNullable<BombermanView[Key]>[number]>,
): Table {
  return itemTable(
    columns,
    (view) => view[key] ?? [],
    (view, items) => Object.assign(view, { [key]: items }),
  );
}

/** A row of the table for each row of the map. The map seldom changes, so the last one is kept. */
function mapTable(key: 'rows' | 'floor', width: number): Table {
  let rows: readonly string[] = [];
  let codes: number[] = [];
  return {
    width,
    write(view) {
      const next = view[key] ?? rows;
      let same = 0;
      while (same < next.length && next[same] === rows[same]) same++;
      if (same === next.length) return codes;
      rows = next;
      codes = [];
      for (const row of rows) for (let x = 0; x < width; x++) codes.push(row.charCodeAt(x));
      return codes;
    },
    read(values, view) {
      if (values.length === 0) return;
      view[key] = Array.from({ length: values.length / width }, (_, y) =>
        String.fromCharCode(...values.slice(y * width, (y + 1) * width)),
      );
    },
  };
}

export interface ViewCodec {
  /** Of a row of each table. */
  readonly widths: readonly number[];
  /** It is quickest for the views of one viewer, tick after tick. */
  toSnapshot(view: BombermanView): Snapshot;
  toView(snapshot: Snapshot, tick: number): BombermanView;
}

export function createViewCodec(config: BombermanPublicConfig): ViewCodec {
  const { level, width, height } = config;
  const tables: Table[] = [
    itemTable<BombermanView>(
      { plain: (view) => [view.status, view.winner, view.solidPlayers] },
      (view) => [view],
      (view, [fields]) => Object.assign(view, fields),
    ),
    mapTable('rows', width),
    mapTable('floor', width),
    listTable('players', PLAYER),
    listTable('enemies', ENEMY),
    listTable('bombs', bombColumns(config)),
    listTable('flames', flameColumns(config)),
    listTable('powerUps', { plain: ({ x, y, kind }) => [x, y, kind] }),
    listTable('closing', { plain: ({ x, y, tick }) => [x, y, tick] }),
  ];
  if (config.teams) {
    tables.push({
      width: 1,
      write: ({ winners = [] }) => [...winners],
      read: (winners, view) => Object.assign(view, { winners: [...winners] }),
    });
  }
  if (config.boss) {
    tables.push(
      listTable('warnings', { plain: ({ x, y, tick }) => [x, y, tick] }),
      itemTable(
        BOSS,
        ({ boss }) => (boss ? [boss] : []),
        (view, [boss = null]) => Object.assign(view, { boss }),
      ),
    );
  }
  return {
    widths: tables.map((table) => table.width),
    toSnapshot: (view) => tables.map((table) => table.write(view)),
    toView(snapshot, tick) {
      const view = { tick, level, width, height } as BombermanView;
      for (const [index, table] of tables.entries()) table.read(snapshot[index] ?? [], view);
      return view;
    },
  };
}
