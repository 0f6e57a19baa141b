import { createBomberman } from '@games/bomberman-core';
import { createMinesweeper, loadMinesweeper, openReplay } from '@games/minesweeper-core';
import { describe, expect, test } from 'vitest';
import { MAIN, sandbox } from '../cli.fixture.ts';
import { loadGame } from '../games/registry.ts';
import { needing } from '../tools.fixture.ts';
import { parseKeys } from './keys.ts';
import { watchReplay } from './playback.ts';
import { scriptedTerminal } from './scripted.ts';
import { Viewport } from './viewport.ts';

const [UP, RIGHT, LEFT] = [...'ACD'].map((letter) => `\x1b[${letter}`);

test('keys, sequences and clicks are told apart', () => {
  expect(parseKeys(`W ${UP}\x1bOD\x1b[15~\x1b[<2;7;3M\x1b[<2;7;3m\x03`)).toEqual([
    { name: 'w' },
    { name: 'space' },
    { name: 'up' },
    { name: 'left' },
    { name: 'right-click', cell: { x: 6, y: 2 } },
    { name: 'q' },
  ]);
});

test('a board that is too large scrolls with its focus, and clicks follow', () => {
  const viewport = new Viewport();
  const draw = (x) => {
    const picture = { cell: (x) => String(x).padEnd(2), caption: ['caption'], focus: { x, y: 0 } };
    return viewport.render(
      { view: { width: 20, height: 9 }, picture, footer: [] },
      { columns: 10, lines: 3 },
    );
  };
  expect(draw(2)).toEqual(['0 1 2 3 4 ', '', 'caption']);
  expect(draw(5)[0]).toBe('3 4 5 6 7 ');
  expect(draw(19)[0]).toBe('1516171819');
  expect([viewport.cellAt({ x: 3, y: 0 }), viewport.cellAt({ x: 3, y: 1 })]).toEqual([
    { x: 16, y: 0 },
    undefined,
  ]);
});

describe('games play', () => {
  test('Minesweeper is won by keys, and its replay is saved', async () => {
    const box = sandbox();
    const { status, stdout } = await box.games(
      'play minesweeper --seed s --set layout=..*.,.... --out r',
      {
        input: ` ddfa sdd w `,
      },
    );
    expect([status, stdout]).toEqual([
      0,
      '01F1\n0111\nwon: 7 opened, 0 of 1 mines left\nseed "s"\n',
    ]);
    expect(loadMinesweeper(box.read('r')).view()).toMatchObject({ clicks: 5, elapsedMs: 2750 });
  });

  test.each([
    ['realtime', ` sd${'.'.repeat(12)}`, 181],
    ['turns', ` sd${'.'.repeat(8)}`, 11],
  ])('Bomberman is won at the %s pace', async (pace, input, tick) => {
    const args = `play bomberman --set pace=${pace} --set mode=battle --set map=1.2,...,... --bot idle --json`;
    const { stdout } = await sandbox().games(args, { input });
    expect(JSON.parse(stdout).view).toMatchObject({
      winner: 0,
      tick,
      players: [{ x: 1, y: 1 }, { lives: 0 }],
    });
  });

  test.each([
    ['two quick taps go two tiles', [0, 150], 3],
    ['a held key stops when it is let go', [0, 33, 66, 99, 132], 2],
  ])('in real time, %s', async (_, presses, x) => {
    const game = createBomberman({ seed: 's' });
    const controls = (await loadGame('bomberman')).createControls(game.config);
    for (let nowMs = 0; nowMs < 1000; nowMs += controls.tickMs) {
      while (presses[0] <= nowMs) controls.press({ name: 'right' }, game.view(), presses.shift());
      game.step([controls.takeMove(game.view(), nowMs)]);
    }
    expect(game.view().players[0].x).toBe(x);
  });
});

describe('games replay', () => {
  const game = createMinesweeper({ layout: ['.*.*.'], seed: 's' });
  for (const x of [0, 2, 4]) game.command({ type: 'reveal', x, y: 0, at: x * 500 });
  const files = { r: JSON.stringify(game.toReplay()) };

  test.each([
    ['r --at 1', 0, '1####\nplaying: 1 opened, 2 of 2 mines left\nstep 1 of 3, seed "s"\n'],
    ['r', 0, '1F2F1\nwon: 3 opened, 0 of 2 mines left\nstep 3 of 3, seed "s"\n'],
    ['r --at 4', 2, 'error: r: --at must be from 0 to 3, the steps of the game, got 4\n'],
  ])('%s', async (args, exit, output) => {
    const { status, stdout, stderr } = await sandbox(files).games(`replay ${args}`);
    expect([status, stdout + stderr]).toEqual([exit, output]);
  });

  test.each([
    ['keeps the recorded pace', '.....', 2],
    ['speeds up', '+....', 3],
    ['pauses', ' ........', 1],
    ['steps, and stays paused', `${RIGHT}${RIGHT}${LEFT}........`, 2],
  ])('%s', async (_, keys, position) => {
    const plugin = await loadGame('minesweeper');
    const viewer = openReplay(plugin.definition, files.r);
    await watchReplay(scriptedTerminal(keys), { plugin, viewer }, 1);
    expect(viewer.position).toBe(position);
  });
});

needing('python3', () => {
  /** Node cannot open a terminal. This runs a command in one, and ends it once it has drawn. */
  const IN_TERMINAL = `
import json, os, pty, subprocess, sys, termios
ending, command = sys.argv[1], sys.argv[2:]
master, slave = pty.openpty()
before = termios.tcgetattr(slave)
child = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave)
def read_to(mark, shown=b''):
    while mark not in shown: shown += os.read(master, 4096)
    return shown
shown = read_to(b'q quits')
was_raw = termios.tcgetattr(slave) != before
child.terminate() if ending == 'SIGTERM' else os.write(master, ending.encode())
shown = read_to(b'seed "', shown)
status = child.wait()
print(json.dumps([status, was_raw, termios.tcgetattr(slave) == before, shown.decode(errors='replace')]))`;

  test.each([
    ['minesweeper', 'q', ''],
    ['bomberman', '\x03', '1'],
    ['minesweeper', 'SIGTERM', '1'],
  ])('play %s leaves the terminal as it was after %j', async (game, ending, noColor) => {
    const args = ['-c', IN_TERMINAL, ending, process.execPath, MAIN, 'play', game];
    const { stdout } = await sandbox().start('python3', args, {
      env: { TERM: 'xterm', NO_COLOR: noColor },
    }).done;
    const [status, wasRaw, isRestored, shown] = JSON.parse(stdout);
    expect([status, wasRaw, isRestored]).toEqual([0, true, true]);

    const switches = [...shown.matchAll(/\[\?(\d+)([hl])/g)];
    const firstStates = new Map(switches.toReversed().map(([, mode, state]) => [mode, state]));
    expect([...firstStates.keys()]).toContain('1049');
    for (const [mode, state] of firstStates) {
      expect(switches.findLast((match) => match[1] === mode)[2]).not.toBe(state);
    }
    expect(/\[[39]\dm/.test(shown)).toBe(noColor === '');
  });

  const CLOSING_TERMINAL = `
import os, pty, sys
pid, master = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
shown = b''
while b'q quits' not in shown: shown += os.read(master, 4096)
os.close(master)
os.waitpid(pid, 0)`;

  test.each(['minesweeper', 'bomberman'])(
    'play %s saves when its terminal is closed',
    async (game) => {
      const box = sandbox();
      const command = [process.execPath, MAIN, 'play', game, '--seed', 's', '--out', 'r'];
      await box.start('python3', ['-c', CLOSING_TERMINAL, ...command]).done;
      expect(JSON.parse(box.read('r'))).toMatchObject({ game, seed: 's', result: null });
    },
  );
});
