import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { program } from '../../scripts/commands.mjs';
import { Project, succeeds, useProject } from './project.js';
import { assertDrawn, useVisits } from './visits.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const ENTRIES = Object.keys(exports)
  .filter((path) => exports[path].types)
  .map((path) => `mesh-view${path.slice(1)}`);

const project = useProject(undefined, 'react@19');
const { visitFolder } = useVisits();
const runOwn = (name, command, ...args) => project.node(resolve(program(name, command)), ...args);

async function bundle({ root }, contents) {
  const { outputFiles } = await build({ stdin: { contents, resolveDir: root }, bundle: true, write: false });
  return outputFiles[0].text;
}

/** Draws a file with the installed script, and with the installed modules. */
async function assertInstalled(project) {
  project.write('bundle.js', await bundle(project, "import 'mesh-view'"));
  for (const script of ['node_modules/mesh-view/dist/mesh-view.min.js', 'bundle.js']) {
    const markup = `<script type="module" src="${script}"></script><mesh-view src="bracket.stl"></mesh-view>`;
    const page = await visitFolder(project.root, { routes: { '/': markup } });
    await assertDrawn(page);
    assert.deepEqual(page.errors, []);
  }
}

test('publint has nothing to say', async () => {
  assert.match(await succeeds(runOwn('publint', 'publint', '--strict', project.pack())), /All good/);
});

test('the types are right under every module resolution', () =>
  succeeds(runOwn('@arethetypeswrong/cli', 'attw', project.pack(), '--config-path', resolve('.attw.json'))));

test('installed from the tarball, it draws', () => assertInstalled(project));

test("installed from a git URL, the checkout's last commit builds itself and draws", async (t) => {
  const fromGit = new Project();
  t.after(() => fromGit.remove());
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  await assertInstalled(fromGit.install(`git+${pathToFileURL('.')}#${commit}`));
});

for (const entry of [...ENTRIES, 'mesh-view/dist/mesh-view.min.js']) {
  test(`${entry} imports in Node without a DOM, and exports MeshError`, async () => {
    project.write(
      'entry.js',
      `import { MeshError } from '${entry}'; process.stdout.write(new MeshError('empty', '').code)`,
    );
    assert.equal(await succeeds(project.node('entry.js')), 'empty');
  });
}

test('the declarations type the tag and its events, with the libraries checked too', async () => {
  project.write(
    'typed.ts',
    `
    import 'mesh-view';
    import { readMesh } from 'mesh-view/formats';
    import { createShape } from 'mesh-view/geometry';

    const view = document.createElement('mesh-view');
    view.mesh = createShape('cube');
    view.mesh = await readMesh(new Uint8Array());
    view.addEventListener('error', ({ error }) => error.code satisfies string);
    view.addEventListener('pick', ({ hit }) => hit?.face satisfies number | undefined);
    // @ts-expect-error
    view.shading = 'flatt';
    // @ts-expect-error
    view.addEventListener('error', ({ error }) => error.code === 'lost');`,
  );
  await succeeds(runOwn('typescript', 'tsc', '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts'));
});

test('a bundle of one function from mesh-view/geometry has no element and no shapes in it', async () => {
  const code = await bundle(project, "import { edges } from 'mesh-view/geometry'; console.log(edges)");
  assert.match(code, /function edges/);
  assert.doesNotMatch(code, /customElements|icosahedron/);
});

test('the notices that ship name every package that the scripts hold', async () => {
  const { metafile } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    write: false,
    format: 'esm',
    metafile: true,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = readFileSync(project.path('node_modules/mesh-view/THIRD-PARTY.md'), 'utf8');
  assert.ok(packages.includes('gl-matrix'));
  assert.deepEqual(
    [...new Set([...packages, 'draco3dgltf'])].filter((name) => !notices.includes(`\`${name}\``)),
    [],
  );
});
