function answers(create: () => Worker): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    const worker = create();
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      resolve(undefined);
    };
  }).catch(() => undefined);
}

/** A running worker, or none where the page's policy or its bundler has ruled that out. */
export async function startWorker(): Promise<Worker | undefined> {
  // Bundlers know a worker by exactly this expression.
  const direct = await answers(() => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
  if (direct) return direct;

  // A worker's own script must come from the page's origin, but what it imports need not.
  let url = '';
  const indirect = await answers(() => {
    const path = './worker.js';
    const script = `import ${JSON.stringify(new URL(path, import.meta.url))}`;
    url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    return new Worker(url, { type: 'module' });
  });
  URL.revokeObjectURL(url);
  return indirect;
}
