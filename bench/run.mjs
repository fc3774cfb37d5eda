// npm run bench -- [suite ...] [--rounds N] [--only TEXT]
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { register } from 'tsx/esm/api';

const SUITES = [
  'modules',
  'peak-memory',
  'first-picture',
  'small-picture',
  'many-models',
  'frame-rate',
  'memory-held',
  'changes',
  'module-scaling',
  'element-scaling',
  'large-scan',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});
const rounds = Number(values.rounds);
if (positionals.some((name) => !SUITES.includes(name)) || !(rounds >= 1)) {
  console.error(
    `Usage: npm run bench -- [suite ...] [--rounds N] [--only TEXT]\nSuites: ${SUITES.join(' ')}`,
  );
  process.exit(2);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Only the tables go to the standard output.
if (!existsSync('bench/node_modules/three'))
  execSync('npm ci --ignore-scripts', { cwd: 'bench', stdio: ['ignore', 2, 2] });

// The tests' file writers import TypeScript.
register();
const { openStage } = await import('./stage.mjs');
const { inTurns } = await import('./turns.mjs');

const stage = await openStage();
const bench = {
  stage,
  /** Short work is noisy, and asks for several turns a round. */
  inTurns: (contestants, turnsARound = 1) => inTurns(contestants, rounds * turnsARound),
  /** The entries of a table of cases that `--only` lets through. */
  chosen: (cases) => Object.entries(cases).filter(([name]) => name.includes(values.only)),
};
try {
  console.log(`${await stage.describe()} Medians of ${rounds}.\n`);
  for (const name of positionals.length ? positionals : SUITES) {
    const start = performance.now();
    await (await import(`./suites/${name}.mjs`)).default(bench);
    console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
} finally {
  await stage.close();
}
