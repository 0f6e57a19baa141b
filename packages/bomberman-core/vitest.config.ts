import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.ts';

// The engine has no global state, so the test files can share one import of it.
export default mergeConfig(base, { test: { isolate: false } });
