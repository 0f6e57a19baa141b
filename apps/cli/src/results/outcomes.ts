import type { Outcome } from '../contract.ts';

export const OUTCOMES = ['won', 'lost', 'draw', 'timeout', 'error'] as const satisfies Outcome[];
