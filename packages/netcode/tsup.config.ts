import { engineBuild } from '../../tsup.base.ts';

export default engineBuild({
  index: 'src/index.ts',
  bomberman: 'src/bomberman/index.ts',
  minesweeper: 'src/minesweeper/index.ts',
});
