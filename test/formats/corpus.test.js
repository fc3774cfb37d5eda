import { existsSync } from 'node:fs';
import { describe } from 'node:test';
import { fileURLToPath } from 'node:url';
import { itMatchesExpected } from './expected.js';

for (const name of ['corpus', 'cases']) {
  const folder = new URL(`../../../shared/${name}/`, import.meta.url);
  const skip = !existsSync(folder) && `there is no ${fileURLToPath(folder)}`;
  describe(`the shared ${name}`, { skip }, () => itMatchesExpected(folder));
}
