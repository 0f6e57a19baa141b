import { mergeConfig } from 'vitest/config';
import base from '../vitest.base.ts';

// On two cores Vitest takes one worker, and every other check would wait for the slow installs.
export default mergeConfig(base, { test: { maxWorkers: '100%' } });
