// jiti resolves, compiles and runs users' modules. It is loaded only when one needs it.

import { createRequire } from 'node:module';
import type { Jiti, JitiOptions } from 'jiti';

export function createJiti(filename: string, options?: JitiOptions): Jiti {
  // `import` takes twice as long, since Node first scans a CommonJS file for its exports.
  const jiti: typeof import('jiti') = createRequire(import.meta.url)('jiti');
  return jiti.createJiti(filename, { fsCache: false, interopDefault: false, ...options });
}
