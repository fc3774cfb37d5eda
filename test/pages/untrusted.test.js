/* global kit */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { serve } from '../../scripts/static-server.mjs';
import { usePages } from './page.js';
import { visit } from './visit.js';

const POSITIONS = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0).buffer);
const CORS = { 'access-control-allow-origin': '*' };

/** A triangle in each format that can name another file. Every name in it is `url`. */
function modelsNaming(url) {
  const triangle = `usemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n`;
  const gltf = (uri) =>
    JSON.stringify({
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: url }],
      accessors: ['VEC3', 'VEC2'].map((type) => ({ bufferView: 0, componentType: 5126, count: 3, type })),
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ uri, byteLength: 36 }],
    });
  const columns = ['x', 'y', 'z', 's', 't'].map((name) => `property float ${name}\n`).join('');
  return {
    '/library.obj': `mtllib ${url}\n${triangle}`,
    '/map.obj': `mtllib map.mtl\n${triangle}`,
    '/map.mtl': `newmtl a\nmap_Kd ${url}\n`,
    '/image.gltf': gltf(`data:;base64,${POSITIONS.toString('base64')}`),
    '/buffer.gltf': gltf(url),
    '/texture.ply':
      `ply\nformat ascii 1.0\ncomment TextureFile ${url}\nelement vertex 3\n${columns}element face 1\n` +
      'property list uchar int vertex_indices\nend_header\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 0 1 2\n',
  };
}
const MODELS = Object.keys(modelsNaming('')).filter((path) => !path.endsWith('.mtl'));

describe('an untrusted model', () => {
  const pages = usePages();
  let store, stranger;
  before(
    async () => ([store, stranger] = await Promise.all([serve({ headers: CORS }), serve({ headers: CORS })])),
  );
  after(() => [store, stranger].forEach((server) => server?.close()));

  /** Shows each model from `home`. Only the one whose geometry is in the named file may fail. */
  async function showAll(page, home, url) {
    Object.assign(home.routes, modelsNaming(url));
    for (const path of MODELS) {
      const outcome = await page.evaluate((src) => kit.outcome(kit.mount({ src })), home.url + path);
      if (path !== '/buffer.gltf') assert.equal(outcome, 'drawn', `${path} naming ${url}`);
    }
  }

  for (const where of ["the page's origin", 'another origin']) {
    const homeOf = () => (where === 'another origin' ? store : pages.server);

    it(`from ${where} gets its side files from there`, async () => {
      const [page, home] = [await visit(pages), homeOf()];
      home.requests.length = 0;
      await showAll(page, home, 'side.bin');
      assert.equal(home.requests.filter((path) => path === '/side.bin').length, MODELS.length);
    });

    it(`from ${where} causes no request outside it, by a name or by a redirect`, async () => {
      const [page, home] = [await visit(pages), homeOf()];
      const outside = `${stranger.url}/secret.png`;
      const bare = outside.replace('http:', '');
      home.routes['/moved.png'] = (request, response) => response.writeHead(302, { location: outside }).end();
      for (const url of [outside, bare, bare.replaceAll('/', '\\'), encodeURIComponent(outside), 'moved.png'])
        await showAll(page, home, url);
      assert.ok(home.requests.includes('/moved.png'));
      assert.deepEqual(stranger.requests, []);
    });
  }

  it("from another origin cannot reach the page's own", async () => {
    await showAll(await visit(pages), store, `${pages.server.url}/secret.png`);
    assert.ok(!pages.server.requests.includes('/secret.png'));
  });

  for (const form of ['a File', 'an object URL']) {
    it(`given as ${form} causes no request at all`, async () => {
      const page = await visit(pages);
      for (const url of ['secret.png', '/secret.png', `${pages.server.url}/secret.png`]) {
        const models = Object.entries(modelsNaming(url)).filter(([path]) => MODELS.includes(path));
        const outcomes = await page.evaluate(
          ([models, form]) => {
            const files = models.map(([path, text]) => new File([text], path.slice(1)));
            const sources = form === 'a File' ? files : files.map((file) => URL.createObjectURL(file));
            return Promise.all(sources.map((src) => kit.outcome(kit.mount({ src }))));
          },
          [models, form],
        );
        assert.equal(outcomes.filter((outcome) => outcome === 'drawn').length, MODELS.length - 1);
      }
      assert.deepEqual(
        pages.server.requests.filter((path) => /secret|mtl$/.test(path)),
        [],
      );
    });
  }

  it('has names that stay text, in the page and in SVG', async () => {
    const page = await visit(pages);
    const name = `"'><img onerror=alert(1)>&amp;]]><script>`;
    const found = await page.evaluate(async (name) => {
      const mesh = {
        positions: [0, 0, 0, 1, 0, 0, 0, 1, 0],
        fields: { [name]: { per: 'vertex', data: Float32Array.of(1, 2, 3) } },
      };
      const views = [
        kit.mount({ src: new File([kit.TRIANGLE], `${name}.obj`), controls: true }),
        kit.mount({ mesh, values: name, controls: true }),
        kit.mount({ src: new File([''], `${name}.stl`) }),
      ];
      for (const view of views) view.style.width = '800px';
      await Promise.allSettled(views.map((view) => view.ready));
      const svgs = await Promise.all(views.slice(0, 2).map((view) => view.toSVG()));
      const roots = [
        ...views.map((view) => view.shadowRoot),
        ...svgs.map((svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement),
      ];
      return roots.map((root) => ({
        intruders: root.querySelectorAll('img, script, parsererror, [onerror]').length,
        text: root.textContent + root.querySelector('[aria-label]')?.ariaLabel,
      }));
    }, name);
    for (const { intruders, text } of found) {
      assert.equal(intruders, 0);
      assert.ok(text.includes(name.slice(0, 12)), text);
    }
  });
});
