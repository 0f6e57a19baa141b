import { expect, test } from 'vitest';
import { createProgram } from './args/program.ts';
import { follow, PAGES, parseBlocks, readPage, readReference } from './manual.fixture.ts';
import { needing, shellbox } from './tools.fixture.ts';

/** A file that a page takes its reader to have. */
const GIVEN = {
  'lost.rawvf': 'Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n0.00 lc (4 4)\n0.00 lr (4 4)\n',
};

const blocksOf = (page, wanted) =>
  parseBlocks(readPage(page)).filter(({ kind }) => kind === wanted);

test.each(PAGES.filter((page) => blocksOf(page, 'commands').length > 0))(
  '%s goes as it says',
  async (page) => {
    const box = await follow(readPage(page), GIVEN);
    if (page.endsWith('writing-a-bot.md'))
      expect(box.read('report.html')).toContain('my-bot.js − fast');
  },
);

test('no page has code that nothing runs', () => {
  const unrun = PAGES.flatMap((page) => blocksOf(page, 'unrun').map(({ text }) => [page, text]));
  expect(unrun).toEqual([]);
});

const block = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;

test.each([
  [block('yaml', '# a.yaml') + block('sh', 'games test a.yaml'), ['file', 'commands']],
  [block('yaml', '# a.yaml') + block('sh', 'games test b.yaml'), ['unrun', 'commands']],
  [block('python', 'print(1)') + block('sh', 'npm test\ncurl x'), ['unrun', 'unrun']],
  [block('text', 'npx games generate') + block('sh', 'npm test'), ['commands', 'elsewhere']],
])('the blocks of %j are %j', (markdown, kinds) => {
  expect(parseBlocks(markdown).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([block('sh', 'games generate --gone'), block('console', '$ games --version\nnone')])(
  'a page with %j fails',
  async (markdown) => {
    await expect(follow(markdown)).rejects.toMatchObject({ name: 'AssertionError' });
  },
);

test('the reference names every command and option', () => {
  const pages = readReference();
  const names = createProgram().commands.flatMap((command) => [
    `\`${command.name()}`,
    ...command.options.map(({ long }) => long),
  ]);
  expect(names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(pages))).toEqual([]);
});

needing('parallel', () => {
  test('the GNU parallel recipe equals the single run', async () => {
    const { text: recipe } = blocksOf('docs/reference/simulate.md', 'commands').find(({ text }) =>
      text.includes('| parallel'),
    );
    const box = shellbox();
    expect((await box.sh(recipe)).status).toBe(0);
    await box.sh(`${/games simulate .* --seed \w+/.exec(recipe)[0]} --out single.jsonl`);
    const games = (name) => box.read(`${name}.jsonl`).trim().split('\n').slice(1);
    expect([1, 2, 3, 4].flatMap((shard) => games(`shard-${shard}`))).toEqual(games('single'));
    expect(games('single')).toHaveLength(400);
  });
});
