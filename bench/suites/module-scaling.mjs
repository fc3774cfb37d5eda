import { growthTable, timeAll } from '../growth.mjs';

const PAGE = { bundle: `import './module-scaling.js';` };

export default ({ stage, inTurns, chosen }) =>
  growthTable('Modules', chosen, (kind, [small, large]) =>
    stage.inTab(PAGE, async ({ page, open }) => {
      await open();
      const turn = (size) => () => timeAll(page, kind, size);
      const { ours, smaller } = await inTurns({ ours: turn(large), smaller: turn(small) });
      return [smaller, ours];
    }),
  );
