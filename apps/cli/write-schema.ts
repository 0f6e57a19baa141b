// The last step of the build.

import { writeFileSync } from 'node:fs';
import { schema } from './src/scenario/schema.ts';

writeFileSync('scenario.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
