import { scanFile } from '../files.mjs';
import { frameRate } from '../frames.mjs';
import { viewerTurns } from '../pictures.mjs';
import { atLeast, comparison } from '../tables.mjs';
import { pagesOf } from '../viewers.mjs';

/** The wait after the first picture gives ours the time to make its coarser levels. */
const CASES = {
  '1 million triangles': { triangles: 1e6, wait: 5000, target: atLeast(10) },
  '20,000 triangles': { triangles: 20_000, wait: 300, target: atLeast(1) },
};

export default async function ({ stage, inTurns, chosen }) {
  const row = comparison('Frames a second while turning', '', { moreIsBetter: true });
  for (const [name, { triangles, wait, target }] of chosen(CASES)) {
    const pages = pagesOf(['three.js'], [await scanFile('GLB', triangles)], { spin: true });
    const measure = async ({ page }) => {
      await page.waitForTimeout(wait);
      return { rate: await frameRate(page) };
    };
    const result = await inTurns(viewerTurns(stage, pages, measure));
    row(name, result.ours.rate, 'three.js', result['three.js'].rate, target);
  }
}
