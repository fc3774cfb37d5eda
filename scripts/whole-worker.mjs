import { build } from 'esbuild';

/** It is larger than all the rest, so it stays a file of its own. `start-worker.ts` passes its URL as the worker's name. */
const DRACO = './draco-decoder.js';

/** The comments tell a bundler that reads the worker again to leave this import to the browser. */
const IMPORT_BY_NAME =
  'import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ self.name)';

/**
 * A Rollup plugin that adds the worker as one file without imports, which a user's bundler only has to copy.
 * Vite 6 refuses a worker with chunks, and Vite's dev server cannot give one a CommonJS package.
 */
export function wholeWorker() {
  return {
    name: 'whole-worker',
    async generateBundle() {
      // Unlike Rollup, esbuild keeps an inlined `import()` lazy.
      const { outputFiles } = await build({
        entryPoints: ['src/jobs/worker.ts'],
        bundle: true,
        external: [DRACO],
        minify: true,
        format: 'esm',
        target: 'es2022',
        banner: { js: '/*! mesh-view (MIT). See THIRD-PARTY.md */' },
        write: false,
      });
      const source = outputFiles[0].text.replace(`import("${DRACO}")`, IMPORT_BY_NAME);
      if (source.includes(DRACO)) this.error('the worker still names the Draco decoder by its path');
      this.emitFile({ type: 'asset', fileName: 'jobs/worker.js', source });
    },
  };
}
