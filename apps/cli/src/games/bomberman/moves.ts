import type { BombermanTypes, Direction, Input } from '@games/bomberman-core';
import type { ScenarioMove } from '../plugin.ts';

const REPEAT = / x ?([1-9]\d*)$/;
const INPUT = /^(?:wait|bomb|(?:bomb )?(up|down|left|right)|(up|down|left|right) bomb)$/;

/** An input for each seat, between commas. With `xN` the directions are held for N ticks. */
export function parseMove(text: string): ScenarioMove<BombermanTypes> | undefined {
  const step = text.replace(REPEAT, '').split(',').map(parseInput);
  if (step.includes(undefined)) return undefined;
  const ticks = Number(REPEAT.exec(text)?.[1] ?? 1);
  return { step, hold: { step: step.map((input) => ({ move: input?.move })), times: ticks - 1 } };
}

function parseInput(text: string): Input | undefined {
  const [whole, after, before] = INPUT.exec(text.trim()) ?? [];
  if (!whole) return undefined;
  return { move: (after ?? before) as Direction | undefined, bomb: whole.includes('bomb') };
}
