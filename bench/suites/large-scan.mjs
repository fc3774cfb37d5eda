import { scanFile } from '../files.mjs';
import { frameRate, workersDone } from '../frames.mjs';
import { firstPicture } from '../pictures.mjs';
import { figure, table, verdict } from '../tables.mjs';
import { pagesOf } from '../viewers.mjs';

/** Interaction to Next Paint calls a page responsive up to this delay. */
const RESPONSIVE_MS = 200;

export default async function ({ stage }) {
  const { ours } = pagesOf([], [await scanFile('binary PLY', 1e7)]);
  const row = table('A scan of 10 million triangles, binary PLY', ['Measure', 'mesh-view', 'Target', 'Met']);
  await stage.inTab(ours, async (tab) => {
    const { page } = tab;
    const taskRow = async (name, from, to) => {
      const task = await page.evaluate((span) => window.probe.longestTask(...span), [from, to]);
      row(
        `Longest task ${name}`,
        figure(task, 'ms'),
        `under ${RESPONSIVE_MS} ms`,
        verdict(task < RESPONSIVE_MS),
      );
    };
    const { time } = await firstPicture(stage, tab);
    row('Navigation to first picture', figure(time, 'ms'), '', '');
    await taskRow('until then', 0, time);
    await workersDone(page);
    await page.evaluate(() => (document.querySelector('mesh-view').spin = true));
    await workersDone(page);
    row('Frames a second while turning', figure(await frameRate(page)), '', '');
    await taskRow('from then on', time, Infinity);
  });
}
