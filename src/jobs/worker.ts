import { preloadReader } from '../formats/readers.js';
import { toMeshError } from '../geometry/mesh-error.js';
import { perform, type JobName } from './jobs.js';

export interface Request {
  name: JobName;
  inputs: unknown[];
}

export interface Reply {
  result?: unknown;
  error?: { name: string; code: string; message: string };
}

function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === 'object')
    for (const item of Object.values(value)) buffersIn(item, found);
  return found;
}

function reply(message: Reply): void {
  postMessage(message, { transfer: [...buffersIn(message)] });
}

onmessage = async ({ data }: MessageEvent<Request | string>) => {
  // A bare name tells of a file that is on its way.
  if (typeof data === 'string') return void preloadReader(data);
  try {
    reply({ result: await perform(data.name, data.inputs) });
  } catch (error) {
    const { name, code, message } = toMeshError(error);
    reply({ error: { name, code, message } });
  }
};
// A request that the worker has no memory to receive.
onmessageerror = () => reply({ error: { name: 'MeshError', code: 'memory', message: 'out of memory' } });

// The page keeps its buffers until it hears that the worker runs.
reply({});
