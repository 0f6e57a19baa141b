// Links that open a replay in the web app (docs/spec/links.md).

import { deflateRawSync } from 'node:zlib';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH } from '../limits.ts';

const LINK_VERSION = 1;

/** The part of a link that holds the replay, or `undefined` if it is too long for one. */
export function packReplay(replay: object): string | undefined {
  const bytes = Buffer.from(JSON.stringify(replay));
  if (bytes.length > MAX_LINK_BYTES) return undefined;
  const checksum =
    bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  const data = deflateRawSync(bytes).toString('base64url');
  const packed = `${LINK_VERSION}.${checksum.toString(36)}.${data}`;
  return packed.length > MAX_LINK_LENGTH ? undefined : packed;
}

/** `app` is the web app's address, with no `#`. */
export function formatLink(app: string, game: string, packed: string): string {
  return `${app}#/${encodeURIComponent(game)}/link/replay/${packed}`;
}
