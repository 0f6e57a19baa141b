import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { damaged, SAVED_FORMS } from '../io/saved.fixture.ts';
import { formatCsv } from '../report/csv.ts';
import { gather } from '../report/gather.ts';
import { formatHtml } from '../report/html.tsx';
import { readResults } from './read.ts';
import { resultsOf } from './results.fixture.ts';

const CLEAN = resultsOf('wl');
const read = (data) =>
  [...readResults(scratchFolder({ r: data }).path('r'))].map(({ line, ...entry }) => entry);

test.each(SAVED_FORMS)('results saved %s read the same', (_, save) => {
  expect(read(save(CLEAN))).toEqual(read(CLEAN));
});

test.each([
  [
    '"format":1',
    '"format":3',
    'r:1: the results have format version 3, and this release reads up to 2',
  ],
  ['"format":1,', '', 'r:1: results start with the header'],
  ['"count":2', '"count":1e12', 'r:1: count must be <=100000000, got 1000000000000'],
  ['"index":0,', '"index":0', 'r:2: results have one JSON object a line, got "{'],
  ['"index":0,', '', 'r:2: index is missing'],
  ['"index":0', '"index":2', 'r:2: index must be from 0 to 1 in this run, got 2'],
  ['"s:1"', '"t:1"', 'r:3: seed must be "s:1" in this run, got "t:1"'],
  ['"seats":["a"]', '"seats":["b"]', 'r:2: seats must be ["a"] in this run, got ["b"]'],
  ['"lost"', '"Lost"', 'r:3: outcome must be ("won" | "lost"'],
  ['"winner":null', '"winner":1', 'r:2: winner must be a seat'],
  ['"won"', '"won","failed":[0]', 'r:2: failed must be seats of a game that ended as an error'],
  ['"won"', '"error","failed":[1]', 'r:2: failed must be seats'],
])('%s changed to %s is refused with its line', (from, to, message) => {
  expect(() => read(CLEAN.replace(from, to))).toThrow(message);
});

test('a bot may have the name of a property that every object has', () => {
  const sources = '{"prototype":"1","constructor":"2","__proto__":"3"}';
  const [{ run }] = read(CLEAN.replace('"sources":{}', `"sources":${sources}`));
  expect(JSON.stringify(run.sources)).toBe(sources);
});

test('only the last line may be cut short', () => {
  expect(read(CLEAN.slice(0, -9)).map(({ kind }) => kind)).toEqual(['header', 'game', 'cut']);
});

test('damaged results give a report or a plain message', () => {
  const box = scratchFolder();
  const property = fc.property(
    damaged(resultsOf('01de', { bots: ['a', 'b'], rotate: true })),
    (text) => {
      box.write('r', `${text}\n${CLEAN}`);
      let page = '';
      try {
        const report = gather([box.path('r')]);
        page = formatHtml(report) + formatCsv(report);
      } catch (error) {
        expect(error).toMatchObject({
          name: 'InputError',
          message: expect.stringMatching(/r:\d+: /),
        });
      }
      expect(page).not.toMatch(/NaN|undefined/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
