import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { readFileSync } from 'node:fs';
import esbuild from 'rollup-plugin-esbuild';
import { BUILD_ID, chunkOf } from './scripts/chunks.mjs';
import {
  constAsLet,
  copyGlMatrix,
  importTogether,
  inlineGlConstants,
  minifyTemplates,
  withoutWorker,
  workerChunk,
} from './scripts/rollup-plugins.mjs';
import { wholeWorker } from './scripts/whole-worker.mjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const compile = () => [
  esbuild({ include: /\.ts$/, target: 'es2022', sourceMap: false }),
  nodeResolve({ browser: true }),
  commonjs(),
  minifyTemplates(),
];
const minify = (options) =>
  terser({ ecma: 2020, compress: { passes: 2 }, format: { comments: /^!/ }, ...options });

/**
 * The worker imports its geometry from the script itself, so that a page fetches it once. These stand in
 * for the two things that Lit touches as it loads, and also let Node import the script.
 */
const WITHOUT_DOM = 'const { HTMLElement = Object, document = { createTreeWalker() {} } } = globalThis;';

const LICENSES =
  '/*! mesh-view (MIT), with lit (BSD-3-Clause, Google LLC) and gl-matrix (MIT). See THIRD-PARTY.md */';

const BUILDS = {
  // For a script tag: one module, with lazy chunks beside it.
  script: {
    input: 'src/index.ts',
    preserveEntrySignatures: 'allow-extension',
    plugins: [copyGlMatrix(), ...compile(), inlineGlConstants(), workerChunk(), importTogether()],
    output: {
      dir: 'dist',
      entryFileNames: 'mesh-view.min.js',
      chunkFileNames: `mesh-view-${BUILD_ID}-[name].js`,
      manualChunks: chunkOf,
      onlyExplicitManualChunks: true,
      hoistTransitiveImports: true,
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
      banner: (chunk) => (chunk.name === 'index' && chunk.isEntry ? LICENSES : ''),
      intro: (chunk) => (chunk.name === 'index' && chunk.isEntry ? WITHOUT_DOM : ''),
      plugins: [constAsLet(), minify({ module: true })],
    },
  },
  classic: {
    input: 'src/index.ts',
    plugins: [withoutWorker(), ...compile()],
    output: {
      file: 'dist/mesh-view.classic.js',
      format: 'iife',
      name: 'meshView',
      inlineDynamicImports: true,
      banner: LICENSES,
      // A page from file:// may be read in any encoding.
      plugins: [minify({ format: { comments: /^!/, ascii_only: true } })],
    },
  },
  // For bundlers and Node: plain modules, with the dependencies left as imports.
  lib: {
    input: ['src/index.ts', 'src/geometry/index.ts', 'src/formats/index.ts', 'src/frameworks/react.ts'],
    external: (id) =>
      [...Object.keys(dependencies), 'react'].some((name) => id === name || id.startsWith(`${name}/`)),
    plugins: [...compile(), wholeWorker()],
    output: {
      dir: 'dist/lib',
      preserveModules: true,
      preserveModulesRoot: 'src',
      // Next renders only a client component with hooks. Rollup drops a directive that is in the source.
      banner: ({ name }) => (name === 'frameworks/react' ? "'use client';" : ''),
    },
  },
};

// `rollup -c --configOnly script` makes one of them.
export default ({ configOnly }) => (configOnly ? BUILDS[configOnly] : Object.values(BUILDS));
