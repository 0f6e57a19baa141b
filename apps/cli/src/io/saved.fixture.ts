import fc from 'fast-check';

/** The same text as people really save it. */
export const SAVED_FORMS = Object.entries({
  'with a byte order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'by a PowerShell redirect': (text) =>
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'with trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
  'with blank lines': (text) => `\n${text.replaceAll('\n', '\n          \n')}`,
  'with no last newline': (text) => text.trimEnd(),
});

const FRAGMENTS = [
  '',
  '\n',
  '"',
  '{',
  '[',
  ']',
  ':',
  ',',
  '-',
  '*',
  '&',
  '9',
  'null',
  '1e99',
  '\x1b',
];

/** `text` with a few stretches of it replaced. */
export function damaged(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(8), fc.constantFrom(...FRAGMENTS));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), text),
    );
}
