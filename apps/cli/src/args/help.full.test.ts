import { expect, test } from 'vitest';
import { shellbox } from '../tools.fixture.ts';
import { createProgram } from './program.ts';

const program = createProgram();

function helpOf(command) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help;
}

// Those of the online commands need a server, and online/online.full.test.ts runs them.
const offline = program.commands.filter((command) => !['host', 'join'].includes(command.name()));

test.each([program, ...offline].map((command) => [command.name(), command]))(
  'the examples in the help of %s work',
  async (_, command) => {
    const examples = helpOf(command)
      .split('\nExamples:\n')[1]
      .replaceAll(/^ {2}\$ /gm, '');
    expect(examples).toContain(command.parent ? `games ${command.name()} ` : 'games ');
    expect(await shellbox().sh(examples)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\S/),
    });
  },
);
