// Runs the property tests with FUZZ_RUNS cases for each property.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { check, nodeTests, runStages, TEST_FILES, testsIn } from './suites.mjs';

process.env.FUZZ_RUNS ||= '5000';

/** Whether a test reads FUZZ_RUNS, itself or through one of the tests' kits. */
function fuzzes(path) {
  const code = readFileSync(path, 'utf8');
  const imports = [...code.matchAll(/ from '(\.[^']+)'/g)].map(([, name]) => join(dirname(path), name));
  return code.includes('FUZZ_RUNS') || imports.some((kit) => kit.startsWith('test') && fuzzes(kit));
}

const pages = testsIn('pages').filter(fuzzes);
const others = TEST_FILES.filter((path) => fuzzes(path) && !pages.includes(path));

console.log(`${process.env.FUZZ_RUNS} cases for each property. Set FUZZ_RUNS for another number.`);
await runStages(
  [check('the build', 'scripts/build.mjs')],
  [nodeTests('the Node tests', others, '--test-concurrency=2')],
  ...pages.map((path) => [nodeTests(path, [path])]),
);
