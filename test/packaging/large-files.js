import assert from 'node:assert/strict';
import { createShape, triangulate } from '../../src/geometry/index.js';
import { write3mf } from '../formats/3mf/write-3mf.js';
import { withDraco, withMeshopt } from '../formats/gltf/compress.js';
import { writeGlb } from '../formats/gltf/write-glb.js';
import { writeStl } from '../formats/write-stl.js';
import { assertDrawn, countsOf, statsOf } from './visits.js';

const [ROWS, COLUMNS] = [150, 200];
const { positions, indices } = triangulate(createShape('torus', { rows: ROWS, columns: COLUMNS }));
const torus = { positions, indices };

/** One torus, large enough for the worker, in each format that needs a package or a decoder. */
const FILES = {
  'plain.stl': writeStl(torus),
  'draco.glb': await withDraco(writeGlb(torus), { method: 0 }),
  'meshopt.glb': await withMeshopt(writeGlb(torus)),
  'zipped.3mf': write3mf(torus),
};

/** Gives each file to the page's element. With `inWorker`, a worker must do some of the work on each. */
export async function assertShowsLargeFiles(page, { inWorker }) {
  await assertDrawn(page);
  for (const [name, bytes] of Object.entries(FILES)) {
    const before = await countsOf(page);
    await page.locator('mesh-view').evaluate(
      (view, [name, base64]) => {
        view.src = new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name);
      },
      [name, Buffer.from(bytes).toString('base64')],
    );
    assert.equal((await statsOf(page)).triangles, 2 * ROWS * COLUMNS, name);
    const after = await countsOf(page);
    assert.equal(after.loads, before.loads + 1, name);
    if (inWorker) assert.ok(after.workerJobs > before.workerJobs, `no worker took ${name}`);
  }
  await assertDrawn(page);
  assert.deepEqual(page.errors, []);
}
