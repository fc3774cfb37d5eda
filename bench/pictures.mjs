import { setTimeout as sleep } from 'node:timers/promises';

const now = () => performance.timeOrigin + performance.now();

/** Runs in a page: how many cells of a JPEG have a mesh in them, which is to be at least 5% other than white. */
async function countDrawn([base64, grid]) {
  const image = await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${base64}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);
  const [width, height] = [image.width / grid, image.height / grid];
  let drawn = 0;
  for (let cell = 0; cell < grid * grid; cell++) {
    const { data } = context.getImageData(
      (cell % grid) * width,
      Math.floor(cell / grid) * height,
      width,
      height,
    );
    const inked = data.filter((value, at) => at % 4 === 2 && value < 235).length;
    if (inked > 0.05 * width * height) drawn++;
  }
  return drawn;
}

/**
 * Opens a tab's page and watches the frames that the browser puts on screen, so no viewer's own word is taken.
 * Gives the time from navigation to the first frame with a mesh in every cell, or NaN if `patience` runs out, and
 * how many cells the last frame had drawn.
 */
export async function firstPicture(stage, { page, devtools, open, grid }, patience = 90_000) {
  const frames = [];
  devtools.on('Page.screencastFrame', ({ data, sessionId }) => {
    frames.push({ data, time: now() });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'jpeg', quality: 80, maxWidth: 400 });
  await open('commit');

  let [drawn, shownAt] = [0, NaN];
  for (const deadline = now() + patience; drawn < grid * grid && now() < deadline;) {
    const frame = frames.shift();
    if (!frame) await sleep(20);
    else drawn = await stage.judge.evaluate(countDrawn, [frame.data, grid]);
    if (drawn === grid * grid) shownAt = frame.time;
  }
  await devtools.send('Page.stopScreencast');
  const time = shownAt - (await page.evaluate(() => performance.timeOrigin));
  return { time, drawn };
}

/** Turns for `inTurns`: each viewer loads its page, and then `measure` may add figures to its first picture's. */
export function viewerTurns(stage, pages, measure) {
  const turn = (viewerPage) => () =>
    stage.inTab(viewerPage, async (tab) => {
      await viewerPage.before?.(tab);
      const picture = await firstPicture(stage, tab, viewerPage.patience);
      return { ...picture, ...(await measure?.(tab, picture)) };
    });
  return Object.fromEntries(Object.entries(pages).map(([name, page]) => [name, page && turn(page)]));
}
