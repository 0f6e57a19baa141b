export { random } from './random.ts';
export { best, fast } from './solving.ts';
