import { expect, test } from 'vitest';
import { decodeText } from './files.ts';

const TEXT = '{"player":"Żółć"}';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('%s reads as the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
