const LONGEST_QUOTE = 60;

/** Characters that move the cursor, start an escape sequence, turn the text around or break XML. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Text from outside, made to fit on one line and to do nothing to a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A value as a message shows it: as JSON, and short. */
export function quote(value: unknown): string {
  // No more values are visited than can show, however large or deeply nested the whole is.
  let room = LONGEST_QUOTE;
  const json = JSON.stringify(value, (_, item) => (room-- > 0 ? item : undefined));
  return printable(shorten(json ?? 'nothing', LONGEST_QUOTE));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** JSON that reads back the same, and is as safe in a terminal as `printable` text. */
export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split('\n').map(printable).join('\n');
}
