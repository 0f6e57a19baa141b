import { expect, openApp, test } from './app.fixture.ts';
import { click, colourAt, expectBoard, OPENED, openBoard } from './minesweeper.fixture.ts';

test.use({ reducedMotion: 'reduce' });

/** An open 0 is tinted green, which nothing behind the canvas is. */
async function expectDrawn(page) {
  await expect
    .poll(async () => {
      const [red, green, blue] = Buffer.from((await colourAt(page, [3, 3])).slice(1), 'hex');
      return green > red && red > 0 && green > blue;
    })
    .toBe(true);
}

function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return type === '2d' ? getContext.call(this, type, options) : null;
  };
}

async function loseContext(page) {
  await expect(page.locator('canvas')).toHaveAttribute('data-draws', /[1-9]/);
  return page.locator('canvas').evaluateHandle(async (canvas) => {
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    control.loseContext();
    await lost;
    return control;
  });
}

test('the board comes back with a lost WebGL context', async ({ page }) => {
  await openBoard(page);
  const control = await loseContext(page);
  await control.evaluate((extension) => extension.restoreContext());
  await click(page, [4, 3]);
  await expectDrawn(page);
});

test('when WebGL never comes back the board is drawn without it', async ({ page }) => {
  await openBoard(page);
  await loseContext(page);
  await page.evaluate(refuseWebGl);
  await click(page, [4, 3]);
  await expectBoard(page, OPENED);
  await expectDrawn(page);
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('Bomberman’s board moves to a new canvas too', async ({ page }) => {
  await openApp(page, 'bomberman');
  await loseContext(page);
  await page.locator('canvas').evaluate((canvas) => canvas.setAttribute('data-lost', ''));
  await page.evaluate(refuseWebGl);
  await expect(page.locator('canvas:not([data-lost])')).toHaveAttribute('data-draws', /[1-9]/);
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('a browser without WebGL still draws the board', async ({ page }) => {
  await page.addInitScript(refuseWebGl);
  await openBoard(page);
  await click(page, [4, 3]);
  await expectDrawn(page);
});

test.describe('at a pixel density of 1.5', () => {
  test.use({ deviceScaleFactor: 1.5 });

  test('the canvas has one pixel for each of the screen’s, also after a resize', async ({
    page,
  }) => {
    const stretch = () =>
      page.locator('canvas').evaluate((canvas) => {
        const { width, height } = canvas.getBoundingClientRect();
        const spare = canvas.parentElement.clientWidth - width;
        return Math.max(
          Math.abs(canvas.width - width * 1.5),
          Math.abs(canvas.height - height * 1.5),
          spare - 1,
          -spare,
        );
      });
    await openBoard(page, 'preset=hard&seed=demo');
    await expect.poll(stretch).toBeLessThan(0.05);
    await page.setViewportSize({ width: 701, height: 503 });
    await expect.poll(stretch).toBeLessThan(0.05);
  });
});
