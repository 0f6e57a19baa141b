import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { resultsOf, runOf } from '../results/results.fixture.ts';
import { countSeatings, placeOf, seatsOf } from '../results/run.ts';
import { formatCsv } from './csv.ts';
import { gather } from './gather.ts';
import { formatHtml } from './html.tsx';
import { formatText } from './text.ts';

/** Bots and teams are a character for each seat. */
const fieldsOf = (bots, teams) => ({
  bots: [...bots],
  rotate: true,
  config: { teams: [...teams].map(Number) },
});
const battles = (games, bots, teams) => resultsOf(games, fieldsOf(bots, teams));

function reportOn(...files) {
  const box = scratchFolder({ ...files });
  return gather(files.map((_, name) => box.path(String(name))));
}

describe('seats', () => {
  test.each([
    ['0011', ['abcd', 'dcab', 'badc', 'cdba']],
    ['0101', ['abcd', 'dabc', 'cdab', 'bcda']],
    ['0111', ['abcd', 'adbc', 'acdb']],
  ])('in the teams %s rotate as %j', (teams, orders) => {
    const run = runOf(fieldsOf('abcd', teams));
    expect(orders.map((_, index) => seatsOf(run, index).join(''))).toEqual(orders);
    expect(countSeatings(run)).toBe(orders.length);
  });

  test.each(['00001111', '01233210', '00011111', '70012233'])(
    'in the teams %s keep teammates together',
    (teams) => {
      const run = runOf(fieldsOf('abcdefgh', teams));
      for (let index = 0; index < countSeatings(run); index++) {
        const moved = [...teams].map((_, seat) => teams[placeOf(run, index, seat)]);
        const pattern = (list) => list.map((team) => list.indexOf(team));
        expect(pattern(moved)).toEqual(pattern([...teams]));
      }
    },
  );
});

describe('a report', () => {
  test('counts a win once for a bot and once for its team, and compares the teams', () => {
    // The bots a and a sit in seats 0 and 1 in even games, and in 2 and 3 in odd ones.
    const report = reportOn(battles('020202022d', 'aabb', '0011'));
    expect(report.runs[0]).toMatchObject({
      bots: [
        { name: 'a', seats: 2, wins: 8, winRate: 0.8 },
        { name: 'b', seats: 2, wins: 1, winRate: 0.1 },
      ],
      teams: [
        { name: 'team a + a', size: 2, wins: 8, winRate: 0.8, meanScore: 1 },
        { name: 'team b + b', size: 2, wins: 1 },
      ],
      winsBySeat: [4, 4, 5, 5],
    });
    // Of the 512 ways for nine games to go, 20 are as lopsided.
    expect(report.comparisons).toMatchObject([
      { difference: expect.closeTo(0.7, 9), pValue: expect.closeTo(20 / 512, 9) },
    ]);
    expect(formatText(report)).toContain('team a + a against team b + b, for each team');
    expect(formatText(report)).toContain('teams=0,0,1,1');
    expect(formatCsv(report)).toMatch(/"team a \+ a",2,10,8,.*"team b \+ b \(run 1\)"/);
    expect(formatHtml(report)).toContain('team b + b');
  });

  test('gives a bot that is in both teams every win, but compares only the teams', () => {
    const { runs, comparisons } = reportOn(battles('0200', 'abbb', '0011'));
    expect(runs[0].bots.map(({ wins }) => wins)).toEqual([3, 4]);
    expect(comparisons).toMatchObject([
      { a: { name: 'team a + b', winsAlone: 3 }, b: { name: 'team b + b', winsAlone: 1 } },
    ]);
  });

  test('pairs two runs by whether the team of the bot that differs won', () => {
    const { comparisons } = reportOn(
      battles('0202', 'cacc', '0011'),
      battles('0020', 'cbcc', '0011'),
    );
    expect(comparisons.at(-1)).toMatchObject({
      a: { name: 'a', winsAlone: 3 },
      b: { name: 'b', winsAlone: 0 },
    });
  });

  test.each([
    ['their teams differ in size', [battles('000', 'abbb', '0111')]],
    ['all teams have the same bots', [battles('0000', 'abab', '0011')]],
    ['no team is the same in both', [battles('00', 'acac', '0011'), battles('00', 'bcbc', '0011')]],
  ])('compares nothing if %s', (reason, files) => {
    const { comparisons, notCompared } = reportOn(...files);
    expect([comparisons, notCompared.at(-1).reason]).toEqual([[], reason]);
  });

  test.each([
    ['"winners":[0,1]', '"winners":[0,2]', '0:2: winners must be the seats of the team'],
    ['"winners":[0,1]', '"winners":[]', '0:2: winners must be the seats of the team'],
    ['"winners":[0,1]', '"winners":[9]', '0:2: winners must be the seats of the team'],
    ['"winners":[0,1],', '', '0:2: winners must be the seats of the team'],
    ['"won"', '"draw"', '0:2: winners must be the seats of the team'],
    ['"winner":null', '"winner":0', '0:2: winner must be null'],
    ['"teams":[0,0,1,1]', '"teams":[0,1]', '0:1: config.teams must be a team number for each seat'],
    ['"teams":[0,0,1,1]', '', '0:2: winners must be left out'],
  ])('refuses results with %s changed to %s', (from, to, message) => {
    expect(() => reportOn(battles('0', 'aabb', '0011').replace(from, to))).toThrow(message);
  });
});
