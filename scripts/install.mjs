// Installs the dependencies where they are missing or older than the lockfile. It imports none of them.
import { statSync } from 'node:fs';
import { npm } from './commands.mjs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  console.log('Installing the dependencies.');
  npm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}
