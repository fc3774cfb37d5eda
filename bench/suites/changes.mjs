import { firstPicture } from '../pictures.mjs';
import { figure, table, verdict } from '../tables.mjs';

const PAGE = {
  script: 'dist/mesh-view.min.js',
  body: '<mesh-view shape="torus" rows="250" columns="400"></mesh-view>',
};

/** The values that each attribute goes through. The first is not timed, as it may fetch code. */
const CHANGES = {
  rows: [251, 252, 253, 254, 250],
  shading: ['flat', 'smooth', 'normals', 'unlit', 'auto'],
  color: ['red', 'teal', 'gold', 'navy', 'gray'],
  section: ['x 30%', 'x 40%', 'x 50%', 'x 60%', 'x 70%'],
};

/** Runs in a page: makes each change, and waits for its picture. */
async function change([name, values]) {
  const view = document.querySelector('mesh-view');
  for (const value of values) {
    view.setAttribute(name, value);
    await view.ready;
    window.probe.finish();
  }
}

export default async function ({ stage, inTurns, chosen }) {
  const columns = ['Attribute', 'Main thread, a change', 'Until drawn', 'Target', 'Met'];
  const row = table('Changing an attribute of a 100,000-cell torus', columns);
  await stage.inTab(PAGE, async (tab) => {
    const { page, devtools } = tab;
    await firstPicture(stage, tab);
    // The thread's own processor time, which leaves out its waiting for the software rasteriser.
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const clocks = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return [1000 * metrics.find(({ name }) => name === 'TaskDuration').value, performance.now()];
    };
    for (const [name, [first, ...values]] of chosen(CHANGES)) {
      const { ours } = await inTurns({
        async ours() {
          await page.evaluate(change, [name, [first]]);
          const before = await clocks();
          await page.evaluate(change, [name, values]);
          const [script, drawn] = (await clocks()).map((clock, i) => (clock - before[i]) / values.length);
          return { script, drawn };
        },
      });
      const { script, drawn } = ours;
      row(`\`${name}\``, figure(script, 'ms'), figure(drawn, 'ms'), 'under 16 ms', verdict(script < 16));
    }
  });
}
