import { testTiers } from '../vitest.base.ts';

export default testTiers(['src/{api,examples,fuzz,soak}.test.ts']);
