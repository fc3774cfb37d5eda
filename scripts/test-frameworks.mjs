// The slow tests, which install the packed package into real projects. They need the npm registry.
import { findChrome } from './chrome.mjs';
import { check, nodeTests, runStages, testsIn } from './suites.mjs';

// Before the suites, two of which would otherwise install it at once.
process.env.CHROME_PATH = await findChrome();

await runStages(
  [check('the build', 'scripts/build.mjs')],
  testsIn('frameworks', 'packaging').map((path) => nodeTests(path, [path])),
);
