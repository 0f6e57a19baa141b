// Parses YAML into plain values, and keeps each value's line number for messages.

import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from 'yaml';
import { InputError, messageOf } from '../errors.ts';
import { findName, quote } from '../io/text.ts';

export type Path = readonly (string | number)[];

export interface SourceDocument {
  value: unknown;
  /** The line of the value at `path`, or of the nearest one around it that exists. */
  lineOf(path: Path): number;
}

/** What is wrong with a scenario file, and where. */
export class ScenarioError extends InputError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

const MAX_ALIASES = 99;
const DRAWING_HINT = 'a drawing goes in a block after |';

/** A file may hold several documents, with `---` between them. */
export function parseYaml(text: string): SourceDocument[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const lines = text.split('\n').map(normalizeSpaces);
  const documents = parseAllDocuments(lines.join('\n'), {
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  return [...documents].flatMap((document) => {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
      const cause = problem.message.replace(/^Maximum call stack.*/, 'it is nested too deeply');
      const line = lineAt(problem.pos[0]);
      throw new ScenarioError(line, `${cause}, in ${quote(lines[line - 1] ?? '')}`);
    }
    const value = toValue(document, lineAt);
    return value === null ? [] : { value, lineOf: (path) => lineAt(offsetOf(document, path)) };
  });
}

/**
 * Spaces on an empty line would count as the indentation of a drawing. Text that is copied from a
 * web page has no-break spaces where YAML needs plain ones.
 */
function normalizeSpaces(line: string): string {
  return line.trimEnd().replace(/^[\s-]+|:\s/g, (gap) => gap.replaceAll('\u00a0', ' '));
}

function toValue(document: Document, lineAt: (offset: number) => number): unknown {
  let aliases = 0;
  try {
    visit(document, {
      Alias(_, alias, around) {
        const line = lineAt(alias.range?.[0] ?? 0);
        // Resolving one reads the whole document.
        if (++aliases > MAX_ALIASES)
          throw new ScenarioError(line, `a scenario may have at most ${MAX_ALIASES} aliases`);
        const target = alias.resolve(document);
        if (target && !around.includes(target)) return;
        throw new ScenarioError(line, `*${alias.source} names no earlier anchor; ${DRAWING_HINT}`);
      },
      Scalar(key, scalar) {
        // The list item `- ####` is empty to YAML, which takes the row for a comment.
        if (typeof key === 'number' && scalar.value === null && scalar.source === '') {
          const line = lineAt(scalar.range?.[0] ?? 0);
          throw new ScenarioError(line, `the item is empty (# starts a comment); ${DRAWING_HINT}`);
        }
        // A seed such as 007, or a row such as 0110, is not the number that YAML takes it for.
        if (typeof scalar.value === 'number' && /^0\d|^\d{16}|e/i.test(scalar.source ?? '')) {
          scalar.value = scalar.source;
        }
      },
    });
    return document.toJS();
  } catch (error) {
    if (error instanceof ScenarioError) throw error;
    throw new ScenarioError(lineAt(document.range?.[0] ?? 0), messageOf(error));
  }
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const [marker, value] = childOf(isAlias(node) ? node.resolve(document) : node, key) ?? [];
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = value;
  }
  return offset;
}

/** The node that marks a child's place, which in a mapping is its key, and the child. */
function childOf(node: unknown, key: string | number): [unknown, unknown] | undefined {
  if (isSeq(node)) return [node.items[Number(key)], node.items[Number(key)]];
  if (!isMap(node)) return undefined;
  const names = node.items.map((item) => String(isScalar(item.key) ? item.key.value : ''));
  const name = names.includes(String(key)) ? String(key) : findName(names, String(key));
  const pair = node.items.find((_, at) => names[at] === name);
  return pair && [pair.key, pair.value];
}
