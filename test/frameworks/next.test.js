import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertShowsLargeFiles } from '../packaging/large-files.js';
import { succeeds, useProject } from '../packaging/project.js';
import { useVisits } from '../packaging/visits.js';

const project = useProject('test/frameworks/next');
const { visit } = useVisits();

test('a server component in Next renders the tag, which hydrates and has its worker and decoders', async () => {
  await succeeds(project.run('next', 'build'));
  const url = await project.serve('next', 'start', '--hostname', '127.0.0.1', '--port', '0');
  assert.match(await (await fetch(url)).text(), /<mesh-view shape="cube" camera-orbit="20deg 60deg auto">/);
  await assertShowsLargeFiles(await visit(url), { inWorker: true });
});
