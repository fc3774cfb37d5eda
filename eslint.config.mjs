import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of `src/`, and the folders that it may not import. */
const FORBIDDEN = {
  geometry: ['formats', 'scene', 'render', 'jobs', 'element', 'frameworks'],
  formats: ['scene', 'render', 'jobs', 'element', 'frameworks'],
  scene: ['formats', 'render', 'jobs', 'element', 'frameworks'],
  render: ['geometry', 'formats', 'jobs', 'element', 'frameworks'],
  jobs: ['render', 'element', 'frameworks'],
  element: ['frameworks'],
  frameworks: ['geometry', 'formats', 'scene', 'render', 'jobs'],
};
const DOM_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

const layers = Object.entries(FORBIDDEN).map(([folder, others]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...others.map((other) => `../**/${other}/**`),
          ...(['element', 'frameworks'].includes(folder) ? [] : ['lit', 'lit/**']),
        ],
      },
    ],
  },
}));

export default ts.config(
  { ignores: ['**/dist/', '**/node_modules/', 'src/formats/gltf/draco-decoder.js'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit['flat/recommended'], wc['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  ...layers,
  {
    files: ['src/{geometry,formats,scene}/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM_GLOBALS] },
  },
);
