import { MeshError, toMeshError } from '../geometry/mesh-error.js';
import type { JobName } from './jobs.js';
import type { RunOptions } from './run.js';
import { startWorker } from './start-worker.js';
import type { Reply, Request } from './worker.js';

/** A worker waits this long for another job. It is warm by then, which a dragged slider needs. */
const IDLE_MS = 1000;
/** After a refusal, jobs run in place for this long before a worker is tried again. */
const REFUSED_MS = 30_000;

const MOST = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);

const idle = new Map<Promise<Worker | undefined>, ReturnType<typeof setTimeout>>();
const queue: (() => void)[] = [];
let busy = 0;
let refusedAt = -Infinity;

function rest(worker: Promise<Worker | undefined>): void {
  const retire = async () => {
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    (await worker)?.terminate();
  };
  // One that crashes while it waits must not be given a job. `ask` replaces this listener.
  void worker.then((started) => started && idle.has(worker) && (started.onerror = retire));
  idle.set(
    worker,
    setTimeout(() => void retire(), IDLE_MS),
  );
}

async function hire(): Promise<Worker | undefined> {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  if (performance.now() < refusedAt + REFUSED_MS) return undefined;
  const worker = await startWorker();
  if (!worker) refusedAt = performance.now();
  return worker;
}

/** Starts a worker, and its reader, for a file that is on its way. */
export function warmUp(fileName: string): void {
  if (idle.size || busy >= MOST) return;
  const worker = hire();
  void worker.then((started) => started?.postMessage(fileName));
  rest(worker);
}

/** The job's result, or `undefined` where there is no worker to be had. An abort ends the worker. */
export async function runInWorker(
  name: JobName,
  inputs: unknown[],
  { signal, transfer = [] }: RunOptions,
): Promise<unknown> {
  if (busy >= MOST) await new Promise<void>((turn) => queue.push(turn));
  else busy++;
  try {
    signal?.throwIfAborted();
    const worker = await hire();
    if (!worker) return undefined;
    const { result, error } = await ask(worker, { name, inputs }, transfer, signal);
    if (error) {
      // It may have run out of memory or failed to import a chunk, which a new one can try again.
      worker.terminate();
      throw toMeshError(error);
    }
    rest(Promise.resolve(worker));
    return result;
  } finally {
    const next = queue.shift();
    if (next) next();
    else busy--;
  }
}

async function ask(
  worker: Worker,
  request: Request,
  transfer: ArrayBuffer[],
  signal?: AbortSignal,
): Promise<Reply> {
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason as Error), done);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(
          new MeshError('memory', 'the worker that prepares the mesh stopped, most likely out of memory'),
        );
      };
      worker.postMessage(request, transfer);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}
