import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.ts';

// Threads start faster than processes, which counts with this many small files.
export default mergeConfig(base, { test: { pool: 'threads' } });
