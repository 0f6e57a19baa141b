import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    // No test measures speed, so this limit only has to catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
