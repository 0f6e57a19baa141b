import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { loadGame } from '../games/registry.ts';
import { findBots, listSources, parseBot } from './source.ts';

test.each([
  ['hunter', { target: 'hunter' }],
  ['Ada L. = bo.ts', { name: 'Ada L.', target: 'bo.ts' }],
  ['żółw=exec:env A=1 python3 x.py', { name: 'żółw', target: 'exec:env A=1 python3 x.py' }],
  ['exec:env A=1 python3 x.py', { target: 'exec:env A=1 python3 x.py' }],
  ['EXEC:A=1 ./bot', { target: 'EXEC:A=1 ./bot' }],
  ['runs/rate=3/bot.js', { target: 'runs/rate=3/bot.js' }],
])('--bot %s is %j', (text, bot) => {
  expect(parseBot(text)).toEqual(bot);
});

test('a module whose path holds = is still that module', () => {
  const box = scratchFolder({ 'rate=3/bot.js': '', 'a=b.js': '' });
  const home = process.cwd();
  process.chdir(box.dir);
  const bots = ['rate=3/bot.js', 'a=b.js', 'me=a=b.js'].map(parseBot);
  process.chdir(home);
  expect(bots).toEqual([
    { target: 'rate=3/bot.js' },
    { target: 'a=b.js' },
    { name: 'me', target: 'a=b.js' },
  ]);
});

test('what a name stands for is in the header, so that another bot under it is noticed', async () => {
  const given = ['a=Hunter', 'idle', 'b=exec:true 1'];
  const bots = await findBots(await loadGame('bomberman'), given, 3);
  expect(listSources(bots)).toEqual({ a: 'v2 hunter', b: 'exec:true 1' });
});

test('a Python file is refused with the command that runs it', async () => {
  await expect(findBots(await loadGame('bomberman'), ['a=ada.py'], 1)).rejects.toThrow(
    'for Python, write "exec:python3 ada.py"',
  );
});
