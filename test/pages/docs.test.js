import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { allReady, usePages } from './page.js';

function snippets(file, language) {
  const blocks = readFileSync(file, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'));
  return Array.from(blocks, ([, code]) => code);
}

describe('the docs', () => {
  const pages = usePages();

  for (const file of ['README.md', 'docs/element.md']) {
    snippets(file, 'html').forEach((markup, i) => {
      it(`${file}: snippet ${i + 1} draws, without a complaint`, async () => {
        pages.server.routes['/bracket.stl'] = readFileSync('demo/meshes/bearing-block.stl');
        const listen =
          '<script>heard = []; console.warn = (text) => heard.push(text); console.assert = (holds) => heard.push(holds)</script>';
        const page = await pages.open(
          listen + markup.replace('"mesh-view.min.js"', '"/dist/mesh-view.min.js"'),
        );
        await allReady(page);
        const claims = markup.match(/console\.assert/g) ?? [];
        await page.waitForFunction((count) => window.heard.length >= count, claims.length);
        assert.deepEqual([await page.evaluate('heard'), page.errors], [claims.map(() => true), []]);
        const shown = await page.$$eval('mesh-view', (views) => views.map((view) => view.stats.triangles));
        assert.ok(shown.length && shown.every(Boolean));
      });
    });
  }

  it('has snippets for Node that run, and give the values in their comments', (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'mesh-view-'));
    test.after(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'models'));
    writeFileSync(join(folder, 'models/chair.obj'), readFileSync('test/fixtures/cases/concave.obj'));
    const all = ['docs/geometry.md', 'docs/formats.md'].flatMap((file) => snippets(file, 'js'));
    assert.equal(all.length, 3);
    for (const code of all) {
      const checked = code.replace(/^(.*); \/\/ (\d+|true)$/gm, 'assert.equal($1, $2);');
      const script = `import assert from 'node:assert/strict'; process.chdir(${JSON.stringify(folder)});\n${checked}`;
      execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
    }
  });

  it('links only to files and headings that exist', () => {
    const anchor = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .trim()
        .replaceAll(' ', '-');
    for (const file of [
      'README.md',
      ...readdirSync('docs')
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ]) {
      for (const [link, path, hash] of readFileSync(file, 'utf8').matchAll(
        /\]\((?!http)([^)#]*)#?([^)]*)\)/g,
      )) {
        const target = path ? join(dirname(file), path) : file;
        assert.ok(existsSync(target), `${file}: ${link}`);
        if (hash)
          assert.ok(
            readFileSync(target, 'utf8')
              .match(/^#+ .*/gm)
              .map(anchor)
              .includes(hash),
            `${file}: ${link}`,
          );
      }
    }
  });
});
