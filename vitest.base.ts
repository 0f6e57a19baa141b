// Every package sorts its tests into three Vitest projects:
//   unit   runs on the source, with no build
//   built  runs what `pnpm build` made; part of `npm test`
//   full   the slow files, named *.full.test.ts; part of `pnpm test:full`

import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const ALL = '{src,test}/**/*.test.{ts,tsx}';
const SLOW = '{src,test}/**/*.full.test.{ts,tsx}';

const ENGINE_SOURCE = {
  find: /^@games\/([a-z-]+-core|netcode)(\/[a-z]+)?$/,
  replacement: join(import.meta.dirname, 'packages/$1/src$2/index.ts'),
};

/** `built` lists the test files that need a build. */
export function testTiers(built: string[] = []) {
  const tier = (name: string, include: string[], exclude: string[]) => ({
    extends: true as const,
    resolve: { alias: name === 'unit' ? [ENGINE_SOURCE] : [] },
    test: { name, include, exclude },
  });
  return defineConfig({
    test: {
      projects: [
        tier('unit', [ALL], [SLOW, ...built]),
        tier('built', built, [SLOW]),
        tier('full', [SLOW], []),
      ],
      // On two cores Vitest would take only one worker.
      maxWorkers: '100%',
      // No test measures speed, so this limit only has to catch a hang.
      testTimeout: 180_000,
      hookTimeout: 180_000,
    },
  });
}

export default testTiers();
