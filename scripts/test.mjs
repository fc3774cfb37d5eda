import { findChrome } from './chrome.mjs';
import { program } from './commands.mjs';
import { check, nodeTests, runnerTests, runStages, TEST_FILES, testsIn } from './suites.mjs';

// Here, where its messages show, rather than inside a suite.
process.env.CHROME_PATH = await findChrome();

const others = testsIn('element', 'pages', 'browsers', 'frameworks', 'packaging');
const withoutBrowser = TEST_FILES.filter((path) => !others.includes(path));

await runStages(
  [
    check('the build and tsc', 'scripts/build.mjs'),
    check('Prettier', program('prettier'), '--check', '.'),
    check('the manifest', '--import=tsx', 'scripts/generate.mjs', '--check'),
  ],
  // These read the Draco decoder, which the build rewrites.
  [
    nodeTests('the Node tests', withoutBrowser),
    check('ESLint', program('eslint'), '--max-warnings=0', '.'),
    check('knip', program('knip')),
  ],
  // Software WebGL takes every core, so a browser has the machine to itself.
  [runnerTests("the element's tests", program('@web/test-runner', 'wtr'))],
  [nodeTests('the page tests', testsIn('pages'), '--test-concurrency=1')],
);
