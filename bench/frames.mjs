/** Runs in a page: frames drawn a second. The GPU is drained at both ends, so a queued frame does not count. */
async function countFrames(duration) {
  const { probe } = window;
  const mark = async () => {
    await new Promise(requestAnimationFrame);
    probe.finish();
    return [probe.drawnFrames, performance.now()];
  };
  const [framesBefore, start] = await mark();
  await new Promise((done) => setTimeout(done, duration));
  const [frames, end] = await mark();
  return (1000 * (frames - framesBefore)) / (end - start);
}

/** The frame rate of a page whose mesh is turning. It checks that the picture does change. */
export async function frameRate(page, duration = 2000) {
  const before = await page.screenshot({ timeout: 0 });
  const rate = await page.evaluate(countFrames, duration);
  if (before.equals(await page.screenshot({ timeout: 0 }))) throw new Error('the mesh is not turning');
  return rate;
}

/** Waits, for a minute at most, until a page's workers have ended. By then ours has made its coarser levels. */
export async function workersDone(page) {
  for (let seconds = 0; seconds < 60; seconds++) {
    await page.waitForTimeout(1000);
    if (!page.workers().length) return;
  }
}
