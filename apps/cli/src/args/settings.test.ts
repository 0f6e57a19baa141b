import { definition } from '@games/minesweeper-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { loadGame } from '../games/registry.ts';
import { SAVED_FORMS } from '../io/saved.fixture.ts';
import { parseSettings, readSettings } from './settings.ts';

const read = async (game, ...assignments) => readSettings(await loadGame(game), assignments);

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

test('__proto__ is an unknown option like any other', async () => {
  const options = await read('minesweeper', '__proto__.mines=3');
  expect(() => definition.parseOptions(options)).toThrow('unknown key "__proto__"');
  expect({}.mines).toBeUndefined();
});

test('a key may not be endless', () => {
  expect(() => parseSettings([`${'a.'.repeat(50_000)}b=1`])).toThrow('at most 8 names');
});

test.each([
  [
    'minesweeper',
    ['Preset=Hard', 'first-click=OPENING', 'questionmarks=False', 'SEED=Hard'],
    { preset: 'hard', firstClick: 'opening', questionMarks: false, seed: 'Hard' },
  ],
  [
    'bomberman',
    ['MODE=Battle', 'Rules.fuse_ticks=5', 'carry.0.Kick=True', 'Map=1Sd'],
    { mode: 'battle', rules: { fuseTicks: 5 }, carry: [{ kick: true }], map: '1Sd' },
  ],
  [
    'bomberman',
    ['teams=0,1, 0 1', 'Items=Party', 'arena=RINK', 'boss=Yeti', 'rules.friendly-fire=False'],
    {
      teams: [0, 1, 0, 1],
      items: 'party',
      arena: 'rink',
      boss: 'yeti',
      rules: { friendlyFire: false },
    },
  ],
  [
    'bomberman',
    ['items.MaxRange=2', 'carry.0.Remote=true', 'teams=[0,1]'],
    { items: { 'max-range': 2 }, carry: [{ remote: true }], teams: [0, 1] },
  ],
  ['bomberman', ['Colour=Red', 'mode=Duel'], { Colour: 'Red', mode: 'Duel' }],
])('%s takes %j in any letter case', async (game, assignments, options) => {
  expect(await read(game, ...assignments)).toEqual(options);
});

test.each([
  [
    'start: 2,1\n*..\n...\n',
    'warning: board: the layout option cannot hold the start cell; open 2,1 first\n',
  ],
  ['*..\n...\n', ''],
])('layout=@FILE warns only if it drops a start cell: %j', async (board, warning) => {
  const path = scratchFolder({ board }).path('board');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  expect(await read('minesweeper', `layout=@${path}`)).toEqual({ layout: ['*..', '...'] });
  expect(
    write.mock.calls
      .map(([text]) => text)
      .join('')
      .replace(path, 'board'),
  ).toBe(warning);
});

test.each(SAVED_FORMS)('@FILE gives the drawing in a file saved %s', async (_, save) => {
  const box = scratchFolder({ map: save('1..\n..d\n'), board: save('start: 1,1\n*..\n...\n') });
  expect(await read('bomberman', `map=@${box.path('map')}`)).toEqual({ map: ['1..', '..d'] });
  expect(await read('minesweeper', `layout=@${box.path('board')}`)).toEqual({
    layout: ['*..', '...'],
  });
});

test('a map that was saved with rules brings them, unless --set says otherwise', async () => {
  const plain = { format: 1, mode: 'battle', map: ['1.2', '...', '...'] };
  const party = { ...plain, teams: [0, 1], rules: { sight: 2, lives: 2 } };
  const box = scratchFolder({ plain: JSON.stringify(plain), party: JSON.stringify(party) });
  expect(await read('bomberman', `map=@${box.path('plain')}`)).toEqual({ map: plain.map });
  expect(await read('bomberman', 'rules.sight=3', `map=@${box.path('party')}`)).toEqual({
    mode: 'battle',
    map: plain.map,
    teams: [0, 1],
    rules: { sight: 3, lives: 2 },
  });
});
