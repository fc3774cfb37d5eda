// Writes custom-elements.json and the committed files that follow from it. With --check, only compares them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { analyze } from './manifest/analyze.mjs';
import { elementOf } from './manifest/element.mjs';
import { reference } from './manifest/reference.mjs';
import { tagTypes } from './manifest/typings.mjs';

const manifest = analyze();
const FILES = {
  'custom-elements.json': JSON.stringify(manifest, null, 2),
  'docs/reference.md': reference(elementOf(manifest)),
  'src/element/tag.ts': tagTypes(elementOf(manifest)),
};

for (const [path, raw] of Object.entries(FILES)) {
  const text = await format(raw, { ...(await resolveConfig(path)), filepath: path });
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}
