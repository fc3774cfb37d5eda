import { growthTable, timeAll } from '../growth.mjs';

// Small, so that the figures are the element's more than the rasteriser's.
const PAGE = { bundle: `import './element-scaling.js';`, cell: [200, 150], grid: 2 };

/** Runs in a page, before the element. */
function refuseWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind === '2d' ? getContext.call(this, kind, ...options) : null;
  };
}

async function timeSizesIn({ page, open }, kind, [small, large]) {
  await open();
  // A tiny mesh comes first, to fetch and compile the code.
  await timeAll(page, kind, 2000);
  return [await timeAll(page, kind, small), await timeAll(page, kind, large)];
}

export default ({ stage, chosen }) =>
  growthTable('The element', chosen, async (...what) => {
    const times = await stage.inTab(PAGE, (tab) => timeSizesIn(tab, ...what));
    const without = await stage.inTab(PAGE, async (tab) => {
      await tab.page.addInitScript(refuseWebGL);
      return timeSizesIn(tab, ...what);
    });
    return times.map((all, i) => ({ ...all, 'first picture on Canvas 2D': without[i]['first picture'] }));
  });
