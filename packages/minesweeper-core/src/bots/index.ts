export { best, fast, random } from './bots.ts';
