import { definition } from '@games/minesweeper-core';
import { expect, test } from 'vitest';
import { sandbox } from './cli.fixture.ts';
import { SAVED_FORMS } from './io/saved.fixture.ts';
import { parseSettings } from './settings.ts';

test.each([
  [
    ['preset=hard', 'mines=12', 'questionMarks=false'],
    { preset: 'hard', mines: 12, questionMarks: false },
  ],
  [['rules.range=3', 'rules.bombs = 2'], { rules: { range: 3, bombs: 2 } }],
  [['rules={"range":3}', 'rules.bombs=2'], { rules: { range: 3, bombs: 2 } }],
  [['carry.0.kick=true'], { carry: [{ kick: true }] }],
  [['mines=1', 'mines=2'], { mines: 2 }],
  [['seed=1e3'], { seed: '1e3' }],
])('--set %j', (assignments, options) => {
  expect(parseSettings(assignments)).toEqual(options);
});

test.each(['preset', '=1', 'rules..range=1'])('--set %s is refused', (assignment) => {
  expect(() => parseSettings([assignment])).toThrow(`--set must be key=value, got "${assignment}"`);
});

test.each(['carry.length=1', 'carry.kick=true', 'carry.length.x=1'])(
  '%s is not in a list',
  (last) => {
    expect(() => parseSettings(['carry.0.lives=1', last])).toThrow(
      'the items of a list have numbers',
    );
  },
);

test('__proto__ is an unknown option like any other', () => {
  const options = parseSettings(['__proto__.mines=3']);
  expect(() => definition.parseOptions(options)).toThrow('unknown key "__proto__"');
  expect({}.mines).toBeUndefined();
});

test.each(SAVED_FORMS)('@FILE gives the rows of a file saved %s', (_, save) => {
  const box = sandbox({ map: save('1..\n..d\n') });
  expect(parseSettings([`map=@${box.path('map')}`])).toEqual({ map: ['1..', '..d'] });
});
