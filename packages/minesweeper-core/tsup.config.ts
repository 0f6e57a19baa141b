import { engineBuild } from '../../tsup.base.ts';

export default engineBuild({
  index: 'src/index.ts',
  solver: 'src/solver/index.ts',
  bots: 'src/bots/index.ts',
  formats: 'src/formats/index.ts',
});
