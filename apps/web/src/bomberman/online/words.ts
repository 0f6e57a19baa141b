import { defineWords } from '../../shell/i18n/language.ts';

export const words = defineWords({
  en: {
    fog: 'The fog hides the game from those who are not playing. The replay will show it all.',
  },
  pl: {
    fog: 'Mgła zasłania grę przed tymi, którzy nie grają. Powtórka pokaże wszystko.',
  },
});
