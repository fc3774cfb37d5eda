import { FILE_KINDS, scanFile } from '../files.mjs';
import { atLeast, comparison, figure, verdict } from '../tables.mjs';

const PAGE = { bundle: `import './beside-three.js';` };
const FIVEFOLD = ['OBJ', 'binary PLY', 'text PLY'];

export default async function ({ stage, inTurns, chosen }) {
  /** Each piece of work has a new page, which no earlier one has warmed or littered. */
  const inPage = (use) => stage.inTab(PAGE, async ({ page, open }) => open().then(() => use(page)));
  const names = [...(await inPage((page) => page.evaluate(() => window.work.geometry))), ...FILE_KINDS];

  for (const triangles of [10_000, 1_000_000]) {
    const isJudged = triangles >= 400_000;
    const row = comparison(`Modules, ${figure(triangles)} triangles`, 'ms');
    const ratios = [];
    for (const [name, isFile] of chosen(Object.fromEntries(names.map((n) => [n, FILE_KINDS.includes(n)])))) {
      const path = isFile && (await scanFile(name, triangles));
      const { ours, three } = await inPage(async (page) => {
        const hasPeer = await page.evaluate((what) => window.work.prepare(what), { name, triangles, path });
        const turn = (side) => async () => ({
          time: await page.evaluate((side) => window.work.time(side), side),
        });
        return inTurns({ ours: turn('ours'), three: hasPeer && turn('three') }, 2);
      });
      const work = isFile ? `read ${name}` : name;
      const target = isJudged && atLeast(FIVEFOLD.includes(name) ? 5 : 2);
      if (three) ratios.push(row(work, ours.time, 'three.js', three.time, target));
      else row(work, ours.time);
    }
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    console.log(
      `\nGeometric mean: ${figure(mean)}×.${isJudged ? ` Target 5×, met: ${verdict(mean >= 5)}.` : ''}`,
    );
  }
}
