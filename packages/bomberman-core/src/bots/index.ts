export { toAction, toInput } from './inputs.ts';
export { idle, random } from './simple.ts';
