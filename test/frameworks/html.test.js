import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { before, test } from 'node:test';
import { succeeds, useProject } from '../packaging/project.js';
import { assertDrawn, statsOf, useVisits } from '../packaging/visits.js';
import { snippet } from './snippets.js';

const SCRIPT = '/mesh-view/mesh-view.min.js';

const project = useProject(undefined, 'markdown-it@14', 'vscode-html-languageservice@5');
const { visitFolder } = useVisits();
before(() =>
  cpSync(project.path('node_modules/mesh-view/dist'), project.path('mesh-view'), { recursive: true }),
);

const open = (markup) => visitFolder(project.root, { routes: { '/': `<!doctype html>${markup}` } });
const load = (page, url) => page.evaluate(async (url) => void (await import(url)), url);

test("the docs' plain HTML draws", async () => {
  const page = await open(snippet('Plain HTML', 'html'));
  await assertDrawn(page);
  assert.deepEqual(page.errors, []);
});

test("the docs' Markdown draws, through markdown-it", async () => {
  project.write('page.md', snippet('Markdown sites', 'md'));
  const page = await open(await succeeds(project.run('markdown-it', 'page.md')));
  assert.equal(await page.locator('h1').textContent(), 'The bracket');
  await assertDrawn(page);
});

test("with the docs' CSS, nothing moves when the script arrives", async () => {
  const page = await open(`<style>${snippet('Reserving the space', 'css')} .narrow { width: 200px }</style>
    <p>Before <mesh-view shape="cube"></mesh-view> <span>after</span></p>
    <mesh-view class="narrow"><div slot="poster" style="height: 900px"></div></mesh-view>
    <div style="width: 100px"><mesh-view></mesh-view></div>`);
  const boxes = () =>
    page
      .locator('mesh-view, span')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const reserved = await boxes();
  await load(page, SCRIPT);
  await statsOf(page);
  assert.deepEqual(await boxes(), reserved);
});

test('properties that are set before the tag is defined survive the upgrade', async () => {
  const page = await open(`<mesh-view shading="smooth"></mesh-view><script>
    const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
    Object.assign(document.querySelector('mesh-view'), { mesh, shading: 'flat', cameraOrbit: '0deg 90deg auto' });
  </script>`);
  await load(page, SCRIPT);
  await assertDrawn(page);
  const view = page.locator('mesh-view');
  assert.equal(await view.evaluate((view) => view.shading), 'flat');
  assert.match(await view.evaluate((view) => view.getCamera().orbit), /^0deg 90deg /);
  await view.evaluate((view) => Object.assign(view, { mesh: undefined, shape: 'cube' }).ready);
  assert.equal((await statsOf(page)).faces, 6);
});

test('loading it again, as a second module and as the classic script, does no harm', async () => {
  const page = await open(`<mesh-view src="/bracket.stl"></mesh-view>
    <script type="module" src="${SCRIPT}?first"></script>
    <script type="module" src="${SCRIPT}"></script>
    <script defer src="/mesh-view/mesh-view.classic.js"></script>`);
  await assertDrawn(page);
  assert.deepEqual(page.errors, []);
});

test("with the docs' setting, VS Code's language service completes a keyword", async () => {
  const [path] = JSON.parse(snippet('Editors', 'json'))['html.customData'];
  project.write(
    'complete.cjs',
    `
    const html = require('vscode-html-languageservice');
    const customDataProviders = [html.newHTMLDataProvider('mesh-view', require('./${path}'))];
    const service = html.getLanguageService({ customDataProviders });
    const page = html.TextDocument.create('page.html', 'html', 0, '<mesh-view backfaces="">');
    const { items } = service.doComplete(page, page.positionAt(22), service.parseHTMLDocument(page));
    process.stdout.write(items.map((item) => item.label).join(' '));`,
  );
  assert.equal(await succeeds(project.node('complete.cjs')), 'show hide highlight');
});
