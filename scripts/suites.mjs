import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

/** Every test file, by its path from the project's root. */
export const TEST_FILES = readdirSync('test', { recursive: true })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.js') && !path.includes('/node_modules/'))
  .sort();

export const testsIn = (...folders) => TEST_FILES.filter((path) => folders.includes(path.split('/')[1]));

const lastNumber = (output, pattern) => Number([...output.matchAll(pattern)].at(-1)?.[1] ?? 0);

/** A program that counts as one test, which its exit code passes or fails. */
export function check(name, ...args) {
  return { name, args, count: (output, ok) => ({ passed: Number(ok), failed: 0, skipped: 0 }) };
}

export function nodeTests(name, files, ...flags) {
  const total = (output, word) => lastNumber(output, new RegExp(`^ℹ ${word} (\\d+)$`, 'gm'));
  return {
    name,
    // Given no files, Node would look for some of its own.
    args: files.length
      ? ['--import=tsx', '--test', '--test-reporter=spec', ...flags, ...files]
      : ['--eval=0'],
    count: (output) => ({
      passed: total(output, 'pass'),
      failed: total(output, 'fail') + total(output, 'cancelled'),
      skipped: total(output, 'skipped'),
    }),
  };
}

export function runnerTests(name, ...args) {
  const total = (output, word) => lastNumber(output, new RegExp(`test files \\|.* (\\d+) ${word}`, 'g'));
  const count = (output) =>
    Object.fromEntries(['passed', 'failed', 'skipped'].map((word) => [word, total(output, word)]));
  return { name, args, count };
}

const summary = ({ passed, failed }) => `${passed} passed, ${failed} failed`;

/** Runs a suite, and prints its output only if it fails. */
async function run({ name, args, count }) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(child, 'close');

  const counts = count(stripVTControlCharacters(output), code === 0);
  // A suite that crashes, or finds nothing to run, has failed without a test to say so.
  if (code !== 0 || !counts.passed) counts.failed ||= 1;
  if (counts.failed) console.log(`\n${output.trimEnd()}\n`);
  const skipped = counts.skipped ? `, ${counts.skipped} skipped` : '';
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${counts.failed ? '✖' : '✔'} ${name}: ${summary(counts)}${skipped} (${seconds} s)`);
  return counts;
}

/** Runs stages in turn, and two suites of a stage at a time. It ends with the totals and sets the exit code. */
export async function runStages(...stages) {
  const totals = { passed: 0, failed: 0 };
  for (const stage of stages) {
    console.log(`Running ${stage.map(({ name }) => name).join(', ')}.`);
    const waiting = stage.values();
    const lane = async () => {
      for (const suite of waiting) {
        const { passed, failed } = await run(suite);
        totals.passed += passed;
        totals.failed += failed;
      }
    };
    await Promise.all([lane(), lane()]);
  }
  console.log(summary(totals));
  process.exitCode = totals.failed ? 1 : 0;
}
