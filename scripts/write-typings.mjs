// Adds to `dist` what follows from custom-elements.json: the frameworks' types, and VS Code's HTML data.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { elementOf } from './manifest/element.mjs';
import { htmlData } from './manifest/html-data.mjs';
import { frameworkTypes } from './manifest/typings.mjs';

const element = elementOf(JSON.parse(readFileSync('custom-elements.json', 'utf8')));

mkdirSync('dist/types/frameworks', { recursive: true });
for (const [path, text] of Object.entries(frameworkTypes(element))) writeFileSync(path, text);
writeFileSync('dist/html-data.json', JSON.stringify(htmlData(element), null, 2));
