import { scanFile } from '../files.mjs';
import { viewerTurns } from '../pictures.mjs';
import { atLeast, comparison } from '../tables.mjs';
import { pagesOf } from '../viewers.mjs';

/** Lighthouse's "slow 4G". */
async function throttle({ devtools }) {
  await devtools.send('Network.enable');
  const link = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
  await devtools.send('Network.emulateNetworkConditions', link);
}

export default async function ({ stage, inTurns, chosen }) {
  const models = {
    torus: undefined,
    'binary STL, 1,000 triangles': await scanFile('binary STL', 1000),
    'GLB, 1,000 triangles': await scanFile('GLB', 1000),
  };
  const row = comparison('Navigation to first picture, a shape or a small file', 'ms');
  for (const [link, before, target] of [
    ['local', undefined, atLeast(1)],
    ['1.6 Mbit/s', throttle, atLeast(2)],
  ]) {
    for (const [name, path] of chosen(models)) {
      const result = await inTurns(
        viewerTurns(stage, pagesOf(['three.js'], [path], { before })),
        before ? 1 : 3,
      );
      row(`${name}, ${link}`, result.ours.time, 'three.js', result['three.js'].time, target);
    }
  }
}
