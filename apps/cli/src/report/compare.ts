import { isDeepStrictEqual } from 'node:util';
import type { Run } from '../results/run.ts';
import { type PairedDifference, pairedDifference, type Side, sum } from '../results/statistics.ts';
import type { Ledger } from './ledger.ts';

interface Contender {
  name: string;
  seats: number;
  /** The games that it won and the other did not. */
  winsAlone: number;
  /** Its run's place among the report's runs, from 0. */
  run: number;
}

export interface Comparison extends PairedDifference {
  a: Contender;
  b: Contender;
  games: number;
}

/** Every two bots that met in one run, and every two that were dealt the same games in two runs. */
export function compareAll(ledgers: readonly Ledger[]): Comparison[] {
  return [
    ...ledgers.flatMap(compareRivals),
    ...pairsOf([...ledgers.entries()]).flatMap(([a, b]) => compareRuns(a, b)),
  ];
}

function compareRivals({ run, tally }: Ledger, number: number): Comparison[] {
  if (!run.rotate || tally.games === 0) return [];
  const contenders = [...new Set(run.bots)].map((name): Contender => {
    const wins = tally.soleWins.filter((_, place) => run.bots[place] === name);
    return { name, run: number, seats: wins.length, winsAlone: sum(wins) };
  });
  return pairsOf(contenders).map(([a, b]) => compare(a, b, tally.games));
}

/** The bots compared are those in the first place where the two line-ups differ. */
function compareRuns([numberA, a]: [number, Ledger], [numberB, b]: [number, Ledger]): Comparison[] {
  const place = a.run.bots.findIndex((_, at) => identityOf(a.run, at) !== identityOf(b.run, at));
  if (place < 0 || !haveSameGames(a.run, b.run)) return [];
  const contender = ({ run }: Ledger, number: number): Contender => {
    const name = run.bots[place] as string;
    const isEdited = a.run.bots[place] === b.run.bots[place];
    return { name: isEdited ? identityOf(run, place) : name, run: number, seats: 1, winsAlone: 0 };
  };
  const [first, second] = [contender(a, numberA), contender(b, numberB)];
  let games = 0;
  for (let index = 0; index < Math.min(a.run.count, b.run.count); index++) {
    if (!a.has(index) || !b.has(index)) continue;
    games++;
    const isFirsts = a.isWonBy(index, place);
    if (isFirsts !== b.isWonBy(index, place)) (isFirsts ? first : second).winsAlone++;
  }
  return games > 0 ? [compare(first, second, games)] : [];
}

function identityOf({ bots, sources }: Run, place: number): string {
  const name = bots[place] ?? '';
  return Object.hasOwn(sources, name) ? `${name}@${sources[name]}` : name;
}

function haveSameGames(a: Run, b: Run): boolean {
  const fields = ['game', 'rules', 'config', 'seed', 'maxSteps'] as const;
  return (
    a.bots.length === b.bots.length &&
    fields.every((field) => isDeepStrictEqual(a[field], b[field]))
  );
}

function compare(a: Contender, b: Contender, games: number): Comparison {
  const sideOf = ({ winsAlone, seats }: Contender): Side => ({ wins: winsAlone, seats });
  return { a, b, games, ...pairedDifference(sideOf(a), sideOf(b), games) };
}

function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, at) => items.slice(at + 1).map((b): [Item, Item] => [a, b]));
}
