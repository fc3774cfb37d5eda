import { build } from 'esbuild';

/**
 * A Rollup plugin that adds the worker as one file without imports, which a user's bundler only has to copy.
 * Vite 6 refuses a worker with chunks, and Vite's dev server cannot give one a CommonJS package.
 */
export function wholeWorker() {
  return {
    name: 'whole-worker',
    async generateBundle() {
      // Unlike Rollup, esbuild keeps an inlined `import()` lazy, so a decoder starts only when a file needs it.
      const { outputFiles } = await build({
        entryPoints: ['src/jobs/worker.ts'],
        bundle: true,
        minify: true,
        format: 'esm',
        target: 'es2022',
        banner: { js: '/*! mesh-view (MIT). See THIRD-PARTY.md */' },
        write: false,
      });
      this.emitFile({ type: 'asset', fileName: 'jobs/worker.js', source: outputFiles[0].contents });
    },
  };
}
