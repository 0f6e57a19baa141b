export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The parsed value, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The line, from 1, of the first syntax error in JSON text, unless the text merely ends early. */
export async function findSyntaxErrorLine(text: string): Promise<number | undefined> {
  const { visit } = await import('jsonc-parser');
  let line: number | undefined;
  const onError = (_code: unknown, offset: number, length: number, lineIndex: number): never => {
    if (offset + length < text.trimEnd().length) line = lineIndex + 1;
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The visit stops at the first error, or where the nesting is too deep for the stack.
  }
  return line;
}
