import { icon } from '../ui/icon.ts';

/** A globe. */
export const onlineIcon = icon(`
  .....kkkkkk.....
  ...kkbbeeeekk...
  ..kbwbeeeebbbk..
  .kbwbbeeebbbeek.
  .keebbbebbbeeek.
  keeeebbbbbeeeeek
  keeeeebbbbbeeeek
  kbeeebbbbeeeebnk
  kbbeebbbbeeeebnk
  kbbbeeebbbeeebnk
  kbbbeeeebbeebnnk
  .kbbbeeebbebbnk.
  .kbbbeebbbbbnnk.
  ..kbbebbbbnnnk..
  ...kknnnnnnkk...
  .....kkkkkk.....
`);
