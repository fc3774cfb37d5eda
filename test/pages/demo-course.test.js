// What the lessons work out, against what the element draws or another program computes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readMesh } from '../../src/formats/index.js';
import { faceNormals, inspect, measure, vertexNormals } from '../../src/geometry/index.js';
import { assertClose, numbersIn, picturesOf } from './demo.js';
import { allReady, usePages } from './page.js';

const pages = usePages();

async function figuresOf(lesson) {
  const page = await pages.open(`/demo/course/${lesson}.html`, { viewport: { width: 500, height: 700 } });
  await allReady(page);
  return page.locator('figure').all();
}

const readings = async (figure) => (await figure.locator('output').allTextContents()).map(numbersIn);
const meshOf = async (figure) =>
  readMesh(Buffer.from(await figure.locator('script').textContent()), { format: 'obj' });

test('the triangle is half its orange at 60°, as its reading says', async () => {
  const figure = (await figuresOf('1-arrays')).at(-1);
  await figure.getByLabel('Angle θ').fill('60');
  const [{ middle }] = await picturesOf(figure.locator('mesh-view'));
  assertClose(middle, [127.5, 64, 0], 1);
  assert.deepEqual(await readings(figure), [[0.5, 128, 64, 0]]);
});

test('the lesson’s cube is a unit cube of 8 vertices, wound outward', async () => {
  const [figure] = await figuresOf('2-cube');
  const { vertices, volume, insideOut } = inspect(await meshOf(figure));
  assert.deepEqual([vertices, insideOut], [8, false]);
  assertClose([volume], [1], 1e-9);
});

test('the normals in the readings are those of the meshes in the markup', async () => {
  const [triangle, corner] = await figuresOf('3-normals');
  await triangle.getByLabel('Lift').fill('1.5');
  const [, crossAndArea, normal] = await readings(triangle);
  const mesh = await meshOf(triangle);
  const { area } = measure(mesh);
  assertClose(normal, [...faceNormals(mesh)], 0.005);
  assertClose(crossAndArea, [...faceNormals(mesh).map((value) => 2 * area * value), area], 0.005);
  for (const weighting of ['uniform', 'area', 'angle']) {
    await corner.getByLabel('Weighting').selectOption(weighting);
    const expected = vertexNormals(await meshOf(corner), { weighting }).subarray(0, 3);
    assertClose((await readings(corner))[0].slice(-3), [...expected], 0.005);
  }
});

test('the transforms in the markup take points where the readings say', async () => {
  const [moves, turns] = await figuresOf('6-transforms');
  await turns.locator('[name=aboutX]').fill('35');
  await turns.locator('[name=aboutY]').fill('-70');
  const images = (views, point) =>
    views.flatMap(({ transform }) => {
      const { x, y, z } = new DOMMatrix(transform).transformPoint(point);
      return [x, y, z];
    });
  for (const [figure, point] of [
    [moves, { x: 0 }],
    [turns, { x: 1 }],
  ]) {
    const expected = await figure.locator('mesh-view:not(.ghost)').evaluateAll(images, point);
    assertClose((await readings(figure))[0], expected, 0.005);
  }
});

test('in perspective the pipe’s far opening is as much smaller as the reading says', async () => {
  const [figure] = await figuresOf('7-perspective');
  const [[near, far, ratio]] = await readings(figure);
  await figure.locator('mesh-view').evaluateAll((views) => views.forEach((view) => (view.show = null)));
  const [perspective, orthographic] = await picturesOf(figure.locator('mesh-view'));
  // Radii are 1 and 0.75, and the orthographic picture has the scale of the pipe's middle, at 8.
  const ring = ((8 / near) ** 2 - ((0.75 * 8) / far) ** 2) / (1 - 0.75 ** 2);
  assertClose([perspective.covered / orthographic.covered / ring], [1], 0.02);
  assertClose([ratio], [near / far], 0.005);
});

test('the SVG beside the WebGL picture follows it', { timeout: 60_000 }, async () => {
  const figure = (await figuresOf('8-light')).at(-1);
  const image = figure.locator('img');
  const isCopy = async (image) =>
    image.src &&
    (await fetch(image.src).then(
      (response) => response.text(),
      () => 'revoked',
    )) === (await image.closest('figure').querySelector('mesh-view').toSVG());
  const copied = async () => {
    while (!(await image.evaluate(isCopy))) await figure.page().waitForTimeout(50);
    return image.getAttribute('src');
  };
  const before = await copied();
  await figure.locator('#stage').press('ArrowUp');
  assert.notEqual(await copied(), before);
  await image.evaluate((image) => image.decode());
});
