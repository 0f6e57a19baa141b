import * as v from 'valibot';
import { SEATS } from '../play/match.ts';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const seatsSchema = v.pipe(v.array(v.picklist(SEATS)), v.minLength(1), v.maxLength(4));

/** Milliseconds since 1970, no later than a `Date` can hold. */
export const timeSchema = v.pipe(countSchema, v.maxValue(8.64e15));

export const MOST_WINS = 9;
export const firstToSchema = v.pipe(countSchema, v.minValue(1), v.maxValue(MOST_WINS));
