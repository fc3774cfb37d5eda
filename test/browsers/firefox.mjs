import { chromeLauncher } from '@web/test-runner';
import { onPath } from '../../scripts/chrome.mjs';

/** Beside Puppeteer's own. Pages come from an address, so without names Firefox can reach nothing else. */
const NO_TRAFFIC = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.server': '',
};

/** Skips each test with `[WebGL]` in its title. The runner would count those that Mocha's `grep` drops as failed. */
const skipMarked = {
  name: 'skip-marked',
  transform: ({ path, body }) =>
    path.endsWith('.test.js')
      ? `${body}\nbeforeEach(function () { if (this.currentTest.fullTitle().includes('[WebGL]')) this.skip(); });`
      : undefined,
};

/** The test runner's settings for Firefox. Debian's build has WebGL on a display, and none without one. */
export function inFirefox({ webgl }) {
  const launchOptions = {
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    headless: !webgl,
    env: { ...process.env, DISPLAY: webgl ? process.env.DISPLAY : '' },
    extraPrefsFirefox: NO_TRAFFIC,
  };
  return {
    files: ['test/element/*.test.js', `test/browsers/${webgl ? 'with' : 'without'}-webgl.test.js`],
    hostname: '127.0.0.1',
    port: webgl ? 8100 : 8200,
    nodeResolve: true,
    concurrency: 1,
    browsers: [chromeLauncher({ launchOptions })],
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    testsFinishTimeout: 600_000,
    testFramework: { config: { timeout: 60_000 } },
    plugins: webgl ? [] : [skipMarked],
    filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
  };
}
