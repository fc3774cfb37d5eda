import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/static-server.mjs';

async function freePort() {
  const server = await serve();
  server.close();
  return new URL(server.url).port;
}

/** WebKitGTK's MiniBrowser, driven by the few WebDriver commands that a smoke test needs. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  const send = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    while (driver.exitCode === null && !(await send('/status', undefined, 'GET').catch(() => {})))
      await sleep(50);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    session = `/session/${(await send('/session', { capabilities })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (code, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    act: (...actions) => send(`${session}/actions`, { actions }),
    close: () => send(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}
