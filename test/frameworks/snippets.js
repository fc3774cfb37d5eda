import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const PAGE = readFileSync('docs/frameworks.md', 'utf8');

/** The code in one language under a heading of docs/frameworks.md. */
export function snippet(heading, language) {
  const section = PAGE.slice(PAGE.indexOf(`\n## ${heading}\n`)).split('\n## ')[1];
  const code = section?.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))?.[1];
  assert.ok(code, `no ${language} under "${heading}"`);
  return code;
}
