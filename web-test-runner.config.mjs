import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findChrome } from './scripts/chrome.mjs';

const launchOptions = { executablePath: await findChrome(), args: CHROME_FLAGS };

// The element's tests run against the built script, in one tab at a time: a tab behind another gets no frames.
export default {
  files: 'test/element/*.test.js',
  nodeResolve: true,
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions })],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
};
