// The slow tests, which install the packed package into real projects. They need the npm registry.
import { check, nodeTests, runStages, testsIn } from './suites.mjs';

await runStages(
  [check('the build', 'scripts/build.mjs')],
  testsIn('frameworks', 'packaging').map((path) => nodeTests(path, [path])),
);
