import { defineWords } from '../shell/language.ts';
import { en } from './words.en.ts';
import { pl } from './words.pl.ts';

export const words = defineWords({ en, pl });
