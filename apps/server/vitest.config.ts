import { testTiers } from '../../vitest.base.ts';

export default testTiers(['src/*.test.ts']);
