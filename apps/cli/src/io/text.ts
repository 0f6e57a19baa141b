// Text for and from the user: safe and short printing of values, numbers, and matching of names.

const MAX_QUOTE_LENGTH = 60;

/** Characters that move the cursor, start an escape sequence, reverse the text or break XML. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Escapes control characters, so that untrusted text stays on one line and cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A value as a message shows it: as JSON, and short. */
export function quote(value: unknown): string {
  // No more values are visited than can show, however large or deeply nested the whole is.
  let room = MAX_QUOTE_LENGTH;
  const json = JSON.stringify(value, (_, item) => (room-- > 0 ? item : undefined));
  return printable(shorten(json ?? 'nothing', MAX_QUOTE_LENGTH));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** JSON that reads back the same, and is as safe in a terminal as `printable` text. */
export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split('\n').map(printable).join('\n');
}

/** `1 game`, `1,000 games`. */
export function count(amount: number, noun: string): string {
  return `${formatInteger(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function formatInteger(amount: number): string {
  return String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Finds `name` in `names`, ignoring letter case, dashes, underscores and surrounding spaces. */
export function findName<Name extends string>(
  names: readonly Name[],
  name: string,
): Name | undefined {
  const fold = (text: string): string => text.trim().toLowerCase().replace(/[-_]/g, '');
  return names.find((candidate) => fold(candidate) === fold(name));
}
