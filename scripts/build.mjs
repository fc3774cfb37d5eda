import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { program } from './commands.mjs';

const STEPS = [
  ['scripts/vendor-draco.mjs'],
  [program('rollup'), '--config'],
  ['scripts/write-typings.mjs'],
  [program('typescript', 'tsc')],
];

rmSync('dist', { recursive: true, force: true });
for (const step of STEPS) {
  // Standard output is left to `npm pack`, which prints its result there.
  const { status } = spawnSync(process.execPath, step, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}
