// Takes a port, and tells at which addresses it can be reached.

import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { log } from '../log.ts';
import type { Options } from '../options.ts';

export function isLoopback(host: string | true): boolean {
  return host !== true && /^(localhost|127\.[\d.]+|::1)$/.test(host);
}

export async function listen(server: Server, options: Options): Promise<AddressInfo> {
  const host = options.host === true ? undefined : options.host;
  // A proxy or another process sends clients to this very port.
  const isFixed = options.strictPort || options.trustProxy || options.publicAddress;
  for (let { port } = options; ; port++) {
    try {
      await once(server.listen(port, host), 'listening');
      return server.address() as AddressInfo;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (isFixed) throw new Error(`port ${port} is already in use`);
      log.warn(`Port ${port} is in use, trying the next one.`);
    }
  }
}

export function localAddresses(
  { address, port }: AddressInfo,
  base: string,
): { local: string[]; network: string[] } {
  const interfaces = Object.values(networkInterfaces()).flatMap((list = []) => list);
  const hosts = ['::', '0.0.0.0'].includes(address)
    ? ['localhost', ...interfaces.filter(isOutward).map((each) => each.address)]
    : [address];
  const toUrl = (host: string): string =>
    `http://${isIPv6(host) ? `[${host}]` : host}:${port}${base}`;
  return {
    local: hosts.filter(isLoopback).map(toUrl),
    network: hosts.filter((host) => !isLoopback(host)).map(toUrl),
  };
}

function isOutward({ family, internal }: { family: string; internal: boolean }): boolean {
  return family === 'IPv4' && !internal;
}
