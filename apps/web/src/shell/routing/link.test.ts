import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../files/problem.ts';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH, packText, unpackText } from './link.ts';

const DAMAGED = 'It is cut short or damaged.';
const TEXT = JSON.stringify(Array.from({ length: 2000 }, (_, index) => `r${(index * 7919) % 997}`));
const PACKED = packText(TEXT);

test('any text comes back, and needs no escaping in an address', () => {
  const property = fc.property(fc.string({ unit: 'binary', size: 'large' }), (text) => {
    expect(packText(text)).toMatch(/^1\.\w+\.[\w-]+$/);
    expect(unpackText(packText(text))).toBe(text);
  });
  fc.assert(property, { seed: 1, examples: [[''], ['\ufeffżółć'], [TEXT]] });
});

test('the format is FNV-1a and raw deflate, as any other program writes them', () => {
  const packed = `1.${(0xbf9cf968).toString(36)}.${deflateRawSync('foobar').toString('base64url')}`;
  expect(unpackText(packed)).toBe('foobar');
});

test.each(['.', ')', '%20', '?utm_source=chat'])('a link still opens with %s after it', (tail) => {
  expect(unpackText(PACKED + tail)).toBe(TEXT);
});

test.each([
  ['nothing', '', DAMAGED],
  ['no data', '1.abc.', DAMAGED],
  ['version 0', PACKED.replace('1', '0'), DAMAGED],
  ['its end cut off', PACKED.slice(0, -9), DAMAGED],
  ['another checksum', PACKED.replace(/\.\w+\./, '.abc.'), DAMAGED],
  ['a later version', '2.anything', 'It comes from a newer version.'],
  ['too many characters', `1.a.${'A'.repeat(MAX_LINK_LENGTH)}`, 'It is too large.'],
])('a link with %s is refused', (_, packed, message) => {
  expect(() => unpackText(packed)).toThrow(new Problem(message));
});

test('a short link that inflates past the limit is refused', () => {
  const data = deflateRawSync(Buffer.alloc(MAX_LINK_BYTES * 8)).toString('base64url');
  expect(() => unpackText(`1.a.${data}`)).toThrow(new Problem('It is too large.'));
});

test('the largest text that packs also opens, and a larger one gets no link', () => {
  const largest = 'a'.repeat(MAX_LINK_BYTES);
  expect(unpackText(packText(largest)).length).toBe(MAX_LINK_BYTES);
  expect(() => packText(`${largest}a`)).toThrow('too large for a link');
  expect(() => packText(randomBytes(MAX_LINK_LENGTH).toString('hex'))).toThrow('too large');
});

test('an edited link gives the same text or a plain message', () => {
  const place = fc.nat(PACKED.length - 1);
  const edit = fc.tuple(place, fc.nat(40), fc.stringMatching(/^[\w.%-]{0,8}$/));
  const property = fc.property(edit, ([start, removed, inserted]) => {
    let opened: unknown;
    try {
      opened = unpackText(PACKED.slice(0, start) + inserted + PACKED.slice(start + removed));
    } catch (error) {
      opened = error;
    }
    expect(opened === TEXT || opened instanceof Problem).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('random data gives a plain message', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 3000, size: 'max' }), (bytes) => {
    expect(() => unpackText(`1.a.${Buffer.from(bytes).toString('base64url')}`)).toThrow(Problem);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
