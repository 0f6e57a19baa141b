import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from './cli.fixture.ts';
import { createProgram } from './program.ts';
import { needing, shellbox } from './tools.fixture.ts';

const read = (page) => readFileSync(join(REPOSITORY, 'docs', page), 'utf8');

function blocksOf(page) {
  return [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, text]) => ({
    language,
    text,
  }));
}

/** Saves each block that starts with a file's name, and runs each command. `…` stands for lines. */
async function follow(page) {
  const box = shellbox();
  for (const { language, text } of blocksOf(page)) {
    const [, file] = /^(?:\/\/|#) (\S+\.\w+)\n/.exec(text) ?? [];
    if (file) box.write(file, text);
    if (language === 'sh') expect(await box.sh(text)).toMatchObject({ status: 0, stderr: '' });
    if (language !== 'console') continue;
    for (const [, command, output] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const { stdout, stderr } = await box.sh(command);
      const shown = output.startsWith('…\n')
        ? `…\n${stdout.slice(stdout.length - output.length + 2)}`
        : stdout;
      expect({ command, shown, stderr }).toEqual({ command, shown: output, stderr: '' });
    }
  }
  return box;
}

test('the tutorial goes as it says', async () => {
  expect((await follow('tutorial.md')).read('report.html')).toContain('my-bot.js − fast');
});

test('the page on scenarios goes as it says', async () => {
  expect((await follow('scenarios.md')).exists('wrong.yaml')).toBe(true);
});

test('the reference names every command, and every option of those that it describes', () => {
  const page = read('cli.md');
  const names = createProgram().commands.flatMap((command) => [
    `\`${command.name()}`,
    ...(page.includes(`## ${command.name()}\n`) ? command.options.map(({ long }) => long) : []),
  ]);
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

needing('python3', () => {
  test('the program on the page of the protocol plays', async () => {
    expect((await follow('bot-protocol.md')).exists('first.py')).toBe(true);
  });
});

needing('parallel', () => {
  test('the GNU parallel recipe equals the single run', async () => {
    const { text: recipe } = blocksOf('cli.md').find(({ text }) => text.includes('| parallel'));
    const box = shellbox();
    expect((await box.sh(recipe)).status).toBe(0);
    await box.sh(`${/games simulate .* --seed \w+/.exec(recipe)[0]} --out single.jsonl`);
    const games = (name) => box.read(`${name}.jsonl`).trim().split('\n').slice(1);
    expect([1, 2, 3, 4].flatMap((shard) => games(`shard-${shard}`))).toEqual(games('single'));
    expect(games('single')).toHaveLength(400);
  });
});
