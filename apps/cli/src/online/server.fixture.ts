// The built server on a free loopback port, and the built command as its client.

import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { colyseusTransport, enterRoom } from '@games/netcode';
import { onTestFinished, vi } from 'vitest';
import { REPOSITORY } from '../cli.fixture.ts';

export const until = (read) => vi.waitUntil(read, { timeout: 120_000, interval: 20 });

/** Gives the first group of `pattern`, once the stream has printed it. */
export function printed(stream, pattern) {
  let text = '';
  stream.on('data', (more) => {
    text += more;
  });
  return until(() => pattern.exec(text)?.[1]);
}

/** Starts a server beside the commands of a sandbox. */
export async function serve(box) {
  const server = box.start(process.execPath, [
    join(REPOSITORY, 'apps/server/dist/main.js'),
    '--port=0',
  ]);
  onTestFinished(() => void server.child.kill('SIGKILL'));
  const url = await printed(server.child.stdout, /Local: +(\S+)\n/);

  async function host(...args) {
    const command = box.launch(['host', ...args, '--server', url]);
    return { ...command, link: await printed(command.child.stderr, /^(.*)\n/) };
  }

  /** A person's browser, as far as the lobby goes. */
  async function person(request) {
    const client = enterRoom(
      { names: ['Ada'], ...request },
      { transport: colyseusTransport(new Client(url)), now: () => performance.now(), onEvent() {} },
    );
    onTestFinished(client.drop);
    await until(() => client.room);
    return Object.assign(client, { link: `${url}#/room/${client.room.code}` });
  }

  return { ...server, url, host, person };
}
