import { expect, test } from 'vitest';
import { MIN_CELL } from './geometry.ts';
import { THEME_NAMES, THEMES, type Theme } from './themes.ts';
import { CELL_TILES, drawTile, percentOf, RISK_TILES } from './tiles.ts';

function rectanglesOf(tile: string, theme: Theme, size: number) {
  const drawn: { colour: string; box: number[] }[] = [];
  const pen = {
    fillStyle: '',
    fillRect: (...box: number[]) => void drawn.push({ colour: pen.fillStyle, box }),
  };
  drawTile(pen, tile, theme, size);
  return drawn;
}

function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([MIN_CELL, 15, 24, 31, 84, 216])(
  'at %i px every tile keeps to whole pixels of its own',
  (size) => {
    const strays = [...CELL_TILES, ...RISK_TILES].filter((tile) =>
      rectanglesOf(tile, THEMES.default, size).some(({ box: [x, y, width, height] }) => {
        const edges = [x, y, x + width, y + height];
        return edges.some((edge) => !Number.isInteger(edge) || edge < 0 || edge > size);
      }),
    );
    expect(strays).toEqual([]);
  },
);

test.each(THEME_NAMES)('in the %s theme no two symbols look alike', (name) => {
  const pictures = [...'#F?*X!012345678'].map((tile) =>
    JSON.stringify(rectanglesOf(tile, THEMES[name], 24)),
  );
  expect(new Set(pictures).size).toBe(15);
});

test.each(['default', 'contrast'] as const)(
  'in the %s theme digits have a contrast of 7 to 1',
  (name) => {
    const { tints, digits } = THEMES[name];
    const ratios = tints.map((tint, number) => {
      const [dark, light] = [tint, digits[number]].map(luminance).sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    });
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(7);
  },
);

test('a percentage claims certainty only when there is certainty', () => {
  expect([0, 0.001, 0.334, 0.999, 1].map(percentOf)).toEqual([0, 1, 33, 99, 100]);
});
