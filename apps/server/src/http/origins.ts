// Which web pages may use the rooms: the server's own, and those that --origin names. A request
// with no Origin comes from a program, such as the command line, and is let in.

import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { matchMaker } from '@colyseus/core';
import type { Options } from '../options.ts';
import { isLoopback } from './listen.ts';

/** Longer than Colyseus keeps a reservation. */
const RESERVATION_SECONDS = 30;

export interface OriginPolicy {
  allowsHost(host: string | undefined): boolean;
  allows(headers: IncomingHttpHeaders): boolean;
  /** Lets the page that reserved a seat here open its socket on another process. */
  vouchFor(sessionId: string, origin: string | undefined): Promise<void>;
  allowsSocket(request: IncomingMessage): Promise<boolean>;
}

function parse(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

export function createOriginPolicy(options: Options): OriginPolicy {
  const { origin: named = [], publicAddress, redis } = options;
  const ownNames = [...named, `http://${publicAddress ?? 'localhost'}`].map(
    (url) => parse(url)?.hostname,
  );
  const isPrivate = isLoopback(options.host) && !options.trustProxy;

  // Any site can point its own name at 127.0.0.1, and its pages would then look like the server's.
  function allowsHost(host: string | undefined): boolean {
    if (!isPrivate) return true;
    const name = parse(`http://${host}`)?.hostname ?? '';
    const isAddress = isIP(name.replace(/^\[|\]$/g, '')) !== 0;
    return isAddress || /(^|\.)localhost$/.test(name) || ownNames.includes(name);
  }

  function allows({ origin, host }: IncomingHttpHeaders): boolean {
    if (origin === undefined || named.includes(origin)) return true;
    // The scheme is the page's, since a proxy may have taken the TLS off.
    return allowsHost(host) && parse(`${parse(origin)?.protocol}//${host}`)?.origin === origin;
  }

  return {
    allowsHost,
    allows,
    async vouchFor(sessionId, origin) {
      if (!redis || !origin) return;
      await matchMaker.presence.setex(`origin:${sessionId}`, origin, RESERVATION_SECONDS);
    },
    async allowsSocket({ headers, url }) {
      if (allows(headers)) return true;
      const sessionId = new URLSearchParams(url?.split('?')[1]).get('sessionId');
      return (await matchMaker.presence.get(`origin:${sessionId}`)) === headers.origin;
    },
  };
}
