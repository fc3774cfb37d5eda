// Writes custom-elements.json and the committed files that follow from it. With --check, only compares them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { analyze } from './manifest/analyze.mjs';

const manifest = analyze();
const FILES = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
};

for (const [path, text] of Object.entries(FILES)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}
