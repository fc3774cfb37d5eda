import assert from 'node:assert/strict';
import { test } from 'node:test';
import { succeeds } from '../packaging/project.js';
import { assertDrawn, countsOf, CUBE_STL } from '../packaging/visits.js';

async function drive(page) {
  const says = (text) => page.locator('output').getByText(text, { exact: true }).waitFor();
  const view = page.locator('mesh-view');
  const choose = (name, buffer) =>
    page.getByLabel('File').setInputFiles({ name, buffer, mimeType: 'model/stl' });
  const picture = () => view.screenshot();

  await says(`Faces: ${12 * 24}`);
  await assertDrawn(page);
  assert.match((await view.evaluate((view) => view.getCamera())).orbit, /^20deg 60deg /);
  await page.getByLabel('Rows').fill('5');
  await says(`Faces: ${5 * 24}`);

  const still = await picture();
  await page.getByLabel('Spin').check();
  while (still.equals(await picture()));
  await page.getByLabel('Spin').uncheck();
  assert.equal(await view.evaluate((view) => view.spin), false);

  await choose('cube.stl', CUBE_STL);
  await says('Faces: 12');
  await page.getByLabel('Triangle').check();
  await says('Faces: 1');

  // The app renders again, with the same mesh.
  await page.getByLabel('Spin').check();
  await page.getByLabel('Spin').uncheck();
  await view.evaluate((view) => view.ready);
  assert.equal((await countsOf(page)).loads, 4);

  await page.getByLabel('Triangle').uncheck();
  await says('Faces: 12');
  await choose('nothing.stl', Buffer.alloc(0));
  await says('Error: empty');

  await page.getByLabel('Shown').uncheck();
  await view.waitFor({ state: 'detached' });
  await choose('cube.stl', CUBE_STL);
  await page.getByLabel('Shown').check();
  await says('Faces: 12');
  await assertDrawn(page);
  assert.deepEqual(page.errors, []);
}

/** The tests that every app in demo/ must pass. `snippets` are other versions of its file `entry`, by title. */
export function testApp(project, { visit, visitFolder }, { checker, entry, snippets }) {
  const check = () => project.run(...checker);
  async function visitBuild() {
    await succeeds(project.run('vite', 'build'));
    return visitFolder(project.path('dist'));
  }

  test('the app passes its type checker', () => succeeds(check()));

  // A mesh that fails to spin would be waited for without end.
  const limit = { timeout: 240_000 };

  test('the built app drives the element and hears it', limit, async () => drive(await visitBuild()));

  test('so does the app on the dev server', limit, async () =>
    drive(await visit(await project.serve('vite', '--host', '127.0.0.1'))),
  );

  for (const [title, code] of Object.entries(snippets)) {
    test(`the docs' snippet for ${title} draws and hears load`, async () => {
      project.write(entry, code);
      await succeeds(check());
      const page = await visitBuild();
      await page.getByText('12 faces').waitFor();
      await assertDrawn(page);
      assert.deepEqual(page.errors, []);
    });

    test(`shading="flatt" and a misspelt member of an event are type errors in ${title}`, async () => {
      project.write(entry, code.replace('shading="flat"', 'shading="flatt"').replace('.stats?', '.statz?'));
      const { ok, output } = await check();
      assert.equal(ok, false);
      assert.match(output, /'"flatt"' is not assignable/);
      assert.match(output, /'statz' does not exist on type/);
    });
  }
}
