// Runs the element's tests in Firefox, with WebGL and without, and a smoke test in WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { aptInstall, onPath } from '../../scripts/chrome.mjs';
import { program } from '../../scripts/commands.mjs';
import { nodeTests, runnerTests, runStages } from '../../scripts/suites.mjs';

/** Debian's packages, and the programs that will do for each. */
const PACKAGES = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['Xvfb'],
};
const SOFTWARE_GL = ['libgl1', 'libegl1', 'libgles2', 'libgl1-mesa-dri'];

const missing = Object.keys(PACKAGES).filter((name) => !onPath(...PACKAGES[name]));
if (missing.length && !aptInstall(...missing, ...SOFTWARE_GL, 'fonts-dejavu-core')) {
  console.log(`These tests need Linux and Debian's packages ${missing.join(', ')}.\n0 passed, 1 failed`);
  process.exit(1);
}

const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
process.on('exit', () => xvfb.kill());
process.env.DISPLAY = `:${parseInt(await once(xvfb.stdout, 'data'))}`;
delete process.env.WAYLAND_DISPLAY;

const firefox = (name, config) =>
  runnerTests(name, program('@web/test-runner', 'wtr'), `--config=test/browsers/${config}.config.mjs`);

// One window at a time, since a window without the focus hears no keys.
await runStages(
  [firefox('Firefox with WebGL', 'with-webgl'), firefox('Firefox without WebGL', 'without-webgl')],
  [nodeTests('WebKit', ['test/browsers/webkit.test.js'])],
);
xvfb.kill();
