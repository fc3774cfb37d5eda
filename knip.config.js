export default {
  // Besides the package's exports and scripts: what is started by its path, which knip cannot follow.
  entry: [
    'src/jobs/worker.ts',
    'scripts/{build,vendor-draco,write-typings}.mjs',
    'bench/{suites/*,pages/*,read-alone.mjs}',
    'test/**/*.test.js',
    'test/browsers/*.config.mjs',
    'test/pages/in-page/*.js',
    'web-test-runner.config.mjs',
  ],
  // The folders left out are projects of their own, with their own dependencies.
  project: [
    '{src,scripts,test,bench}/**/*.{ts,js,mjs}',
    '!test/{frameworks/hydrated,frameworks/next,packaging/bundled}/**',
  ],
  // The tests run the first two by name, and bench/package.json has the third.
  ignoreDependencies: ['@arethetypeswrong/cli', 'publint', 'three'],
  // What pages import from the tests' server.
  ignoreUnresolved: [/^\/test\//],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Lazy modules that are kept as objects, whose members knip does not trace.
  ignoreIssues: { 'src/{element/exports,element/legend,jobs/pool}.ts': ['exports'] },
};
