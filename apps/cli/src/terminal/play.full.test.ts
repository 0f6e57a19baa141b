import { expect, test } from 'vitest';
import { MAIN, sandbox } from '../cli.fixture.ts';
import { needing } from '../tools.fixture.ts';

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
