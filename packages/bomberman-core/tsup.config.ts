import { engineBuild } from '../../tsup.base.ts';

export default engineBuild({
  index: 'src/index.ts',
  bots: 'src/bots/index.ts',
});
