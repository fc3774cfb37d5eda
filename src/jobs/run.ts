import { perform, type JobName, type JOBS } from './jobs.js';

export interface RunOptions {
  /** Whether to use a worker, where the page allows one. */
  heavy: boolean;
  /** Whether to fail, rather than hold the page up, where it allows none. */
  optional?: boolean;
  signal?: AbortSignal;
  /** Buffers among the inputs that the caller is done with. */
  transfer?: ArrayBuffer[];
}

export async function run<Name extends JobName>(
  name: Name,
  inputs: Parameters<(typeof JOBS)[Name]>,
  options: RunOptions,
): Promise<Awaited<ReturnType<(typeof JOBS)[Name]>>> {
  const pool = options.heavy ? await import('./pool.js') : undefined;
  const result = await pool?.runInWorker(name, inputs, options);
  options.signal?.throwIfAborted();
  if (!result && options.optional) throw new Error('no worker');
  return (result ?? (await perform(name, inputs))) as never;
}
