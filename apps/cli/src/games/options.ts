import type { GameTypes } from '../contract.ts';
import type { GamePlugin } from './plugin.ts';

/** The rows of a drawing that is given as one text, with spaces, commas or lines between them. */
export function splitRows(drawing: string): string[] {
  return drawing.split(/[\s,]+/).filter((row) => row !== '');
}

export function parseConfig(
  { definition, drawnOption }: GamePlugin,
  options: Record<string, unknown>,
): GameTypes['config'] {
  const drawing = options[drawnOption];
  return definition.parseOptions(
    typeof drawing === 'string' ? { ...options, [drawnOption]: splitRows(drawing) } : options,
  );
}
