import { symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { ownFilesOf } from './own-files.ts';
import { planTournament } from './plan.ts';

test('an entry cannot get at a file by importing it', async () => {
  const imports = (...paths) => paths.map((path) => `import '${path}';`).join('\n');
  const box = scratchFolder({
    'class/ada.ts': imports(
      ...['./_lib.ts', './_link.ts', './_replay.json', './bo/lib.ts', './di.ts'],
      ...['../solution.ts', '../contest/results.jsonl'],
    ),
    'class/bo/bot.ts': imports('./lib.ts', '../ada.ts', '../_lib.ts'),
    'class/cy.py': 'import _lib\nfrom bo import weights',
    ...Object.fromEntries(
      [
        ...['class/_lib.ts', 'class/_lib.py', 'class/_replay.json', 'class/di.ts'],
        ...['class/bo/lib.ts', 'class/bo/weights.py', 'solution.ts', 'contest/results.jsonl'],
      ].map((path) => [path, '']),
    ),
  });
  symlinkSync('../solution.ts', box.path('class/_link.ts'));
  const { bots } = await planTournament('bomberman', { bots: [box.path('class')] });
  const own = bots.map((bot) => ownFilesOf(bot, bots).map((file) => relative(box.dir, file)));
  expect(own).toEqual([
    ['class/ada.ts', 'class/_lib.ts'],
    ['class/bo/bot.ts', 'class/bo/lib.ts'],
    ['class/cy.py', 'class/_lib.py'],
    ['class/di.ts'],
  ]);
});
