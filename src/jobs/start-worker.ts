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
  // A bundler that writes a classic script leaves `import.meta` empty.
  if (!import.meta.url) return undefined;
  // Bundlers know this expression, and copy the file that it names.
  const script = new URL('./worker.js', import.meta.url);
  // The worker that bundlers get imports nothing, and learns from its name where they have put this decoder.
  const options = {
    type: 'module',
    name: new URL('../formats/gltf/draco-decoder.js', import.meta.url).href,
  } as const;
  const direct = await answers(() => new Worker(script, options));
  if (direct) return direct;

  // A worker's own script must come from the page's origin, but what it imports need not.
  const url = URL.createObjectURL(
    new Blob([`import ${JSON.stringify(script)}`], { type: 'text/javascript' }),
  );
  const indirect = await answers(() => new Worker(url, options));
  URL.revokeObjectURL(url);
  return indirect;
}
