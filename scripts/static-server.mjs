import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { unescape } from 'node:querystring';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on the loopback address, for tests and benchmarks. `routes` maps a path to a body or to a
 * request handler, and may be added to later. `headers` go on every response.
 */
export async function serve({ root = '.', routes = {}, headers = {}, port = 0 } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = unescape(new URL(request.url, 'http://localhost').pathname);
    const name = path.endsWith('/') ? `${path}index.html` : path;
    const route = routes[path];
    const file = join(root, normalize(name));
    requests.push(path);
    for (const [header, value] of Object.entries(headers)) response.setHeader(header, value);
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    if (typeof route === 'function') return route(request, response);
    if (route !== undefined) return response.end(route);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return response.writeHead(404).end();
    createReadStream(file).pipe(response.writeHead(200, { 'content-length': stats.size }));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    routes,
    /** The path of every request so far. */
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
