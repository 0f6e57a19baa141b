// Checks a map or a layout that is drawn as rows of text.

import { badOption } from './error.ts';
import { isIntegerIn } from './validate.ts';

/** A copy of a rectangle of text, `min` to `max` a side, drawn only with `symbols`. */
export function readRows(
  field: string,
  value: unknown,
  symbols: string,
  min: number,
  max: number,
): string[] {
  const sides = `${min} to ${max}`;
  if (!Array.isArray(value) || !isIntegerIn(value.length, min, max)) {
    throw badOption(field, `a list of ${sides} rows of text`, value, {
      reason: 'row-count',
      min,
      max,
    });
  }
  return Array.from(value, (text: unknown, row) => {
    const name = `${field} row ${row}`;
    if (typeof text !== 'string' || !isIntegerIn(text.length, min, max)) {
      throw badOption(name, `text of ${sides} characters`, text, {
        reason: 'row-length',
        row,
        min,
        max,
      });
    }
    const expected = value[0].length;
    if (text.length !== expected) {
      const details = { reason: 'uneven-row', row, value: text.length, expected } as const;
      throw badOption(name, `${expected} characters wide, like row 0`, text.length, details);
    }
    for (let column = 0; column < text.length; column++) {
      if (symbols.includes(text[column])) continue;
      const allowed = [...symbols];
      const [value] = text.slice(column);
      const details = { reason: 'unknown-symbol', row, column, value, allowed } as const;
      throw badOption(`${name}, column ${column}`, `one of ${allowed.join(' ')}`, value, details);
    }
    return text;
  });
}
