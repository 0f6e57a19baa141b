export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value that `text` spells, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Where `text` stops being JSON, if that is before its end and the parser says where. */
export function findSyntaxErrorLine(text: string): number | undefined {
  try {
    JSON.parse(text);
  } catch (error) {
    const offset = Number(/at position (\d+)/.exec(String(error))?.[1]);
    if (offset < text.trimEnd().length) return text.slice(0, offset).split('\n').length;
  }
  return undefined;
}
