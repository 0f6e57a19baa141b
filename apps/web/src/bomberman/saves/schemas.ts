import * as v from 'valibot';
import { integer } from '../../shell/schemas.ts';
import { SEATS } from '../play/match.ts';

export const seatsSchema = v.pipe(v.array(v.picklist(SEATS)), v.minLength(1), v.maxLength(4));

export const MOST_WINS = 9;
export const firstToSchema = integer(1, MOST_WINS);
