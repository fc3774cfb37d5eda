import { serve } from './static-server.mjs';

const DEMO = '/demo/index.html';
const routes = { '/': (request, response) => response.writeHead(302, { location: DEMO }).end() };

// Any free port will do where the usual one is taken.
const { url } = await serve({ routes, port: Number(process.env.PORT ?? 8000) }).catch(() =>
  serve({ routes }),
);
console.log(`The demo is at ${url.replace('127.0.0.1', 'localhost')}${DEMO}`);
