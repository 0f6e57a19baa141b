import { defineWords } from '../../shell/language.ts';
import { en } from './en.ts';
import { pl } from './pl.ts';

export const words = defineWords({ en, pl });
