import { choose } from './choose.mjs';
export default ({ rng }) => () => choose(rng.int(2 ** 30));
