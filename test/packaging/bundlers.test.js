import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { assertShowsLargeFiles } from './large-files.js';
import { succeeds, useProject } from './project.js';
import { useVisits } from './visits.js';

const project = useProject('test/packaging/bundled');
const { visit, visitFolder } = useVisits();
const routes = { '/': readFileSync(project.path('index.html')) };

// Vite 6 bundles with Rollup and esbuild, Vite 8 with Rolldown.
for (const [title, vite] of [
  ['Vite 8', 'vite'],
  ['Vite 6', 'vite6:vite'],
]) {
  test(`a ${title} build with no configuration has the worker and the decoders`, async () => {
    await succeeds(project.run(vite, 'build'));
    await assertShowsLargeFiles(await visitFolder(project.path('dist')), { inWorker: true });
  });

  test(`the ${title} dev server with no configuration loads large files`, async () => {
    const url = await project.serve(vite, '--host', '127.0.0.1', '--force');
    // Before version 8, Vite leaves a dependency's worker behind when it moves the dependency into its cache.
    await assertShowsLargeFiles(await visit(url), { inWorker: title === 'Vite 8' });
  });
}

test('a webpack build with no configuration has the worker and the decoders', async () => {
  const output = await succeeds(
    project.run('webpack', './main.js', '--mode=production', '--output-path=by-webpack'),
  );
  assert.doesNotMatch(output, /Critical dependency|Module not found/);
  await assertShowsLargeFiles(await visitFolder(project.path('by-webpack'), { routes }), { inWorker: true });
});

for (const [title, options] of [
  ['one script', {}],
  ['modules', { format: 'esm', splitting: true }],
]) {
  test(`esbuild leaves the worker out of ${title}, and large files still load`, async () => {
    const outdir = project.path(title);
    const { warnings } = await build({
      entryPoints: [project.path('main.js')],
      bundle: true,
      outdir,
      ...options,
    });
    assert.deepEqual(warnings, []);
    await assertShowsLargeFiles(await visitFolder(outdir, { routes }), { inWorker: false });
  });
}
