import { scanFile } from '../files.mjs';
import { frameRate, workersDone } from '../frames.mjs';
import { viewerTurns } from '../pictures.mjs';
import { atLeast, comparison } from '../tables.mjs';
import { pagesOf } from '../viewers.mjs';

const CASES = {
  '1 million triangles': { triangles: 1e6, target: atLeast(10) },
  '20,000 triangles': { triangles: 20_000, target: atLeast(1) },
};

export default async function ({ stage, inTurns, chosen }) {
  const row = comparison('Frames a second while turning', '', { moreIsBetter: true });
  for (const [name, { triangles, target }] of chosen(CASES)) {
    const pages = pagesOf(['three.js'], [await scanFile('GLB', triangles)], { spin: true });
    const measure = async ({ page }) => {
      await workersDone(page);
      return { rate: await frameRate(page) };
    };
    const result = await inTurns(viewerTurns(stage, pages, measure));
    row(name, result.ours.rate, 'three.js', result['three.js'].rate, target);
  }
}
