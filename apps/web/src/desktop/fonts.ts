import '@fontsource/vt323/400.css';

/** Where the PixelMplus files are, if the build was told. It ends in a slash. */
const FONT_URL: string | undefined = import.meta.env.GAMES_FONT_URL;

/** Offers PixelMplus to the style sheet: the player's own copy, or else the deployer's. */
export function addPixelMplus(): void {
  for (const family of ['PixelMplus10', 'PixelMplus12']) {
    for (const [style, weight] of Object.entries({ Regular: '400', Bold: '700' })) {
      const sources = [`local("${family}-${style}")`, `local("${family} ${style}")`];
      if (FONT_URL) sources.push(`url("${FONT_URL}${family}-${style}_web.woff2")`);
      // Its letters are a quarter wider than VT323's, and each screen must fit with either.
      const descriptors = { weight, display: 'swap', sizeAdjust: '80%' } as const;
      document.fonts.add(new FontFace(family, sources.join(', '), descriptors));
    }
  }
}
