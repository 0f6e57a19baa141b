// A room's code and link, as the server writes them and as people type them.

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 8;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** Makes a code from the low five bits of eight random bytes: 40 bits. */
export function createRoomCode(randomBytes: (count: number) => Uint8Array): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Letter case, spaces and dashes do not matter. `O` is read as 0, and `I` and `L` as 1. */
export function parseRoomCode(text: string): string | undefined {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}_]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return CODE.test(code) ? code : undefined;
}

/** The code in two halves, for reading aloud. */
export function formatRoomCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** The folder of an http(s) address, with its closing slash. */
function folderOf(address: string): string {
  return `${address.replace(/[?#].*/s, '').replace(/\/(index\.html)?$/, '')}/`;
}

/** `page` is the web app's address. Give `server` only if the rooms are elsewhere. */
export function formatRoomLink(page: string, code: string, server?: string): string {
  const query = server ? `?server=${encodeURIComponent(server)}` : '';
  return `${folderOf(page)}#/room/${code}${query}`;
}

/** Finds a link in `text`, which may have the brackets or full stop of a message around it. */
export function parseRoomLink(text: string): { server: string; code: string } | undefined {
  const link = /(https?:\/\/[^\s#]+)#\/room\/([\w%-]+)\/?(?:\?server=([^\s&>"')]+))?/i.exec(text);
  if (!link) return undefined;
  const [, page = '', typedCode = '', elsewhere] = link;
  try {
    const code = parseRoomCode(decodeURIComponent(typedCode));
    const server = elsewhere ? decodeURIComponent(elsewhere).replace(/[.,]$/, '') : page;
    return code && /^https?:\/\//i.test(server) ? { server: folderOf(server), code } : undefined;
  } catch {
    // A stray % cannot be decoded.
    return undefined;
  }
}
