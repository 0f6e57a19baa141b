import { defineWords } from '../../shell/i18n/language.ts';
import { en } from './en.ts';
import * as party from './party.ts';
import { pl } from './pl.ts';

export const words = defineWords({ en: { ...en, ...party.en }, pl: { ...pl, ...party.pl } });
