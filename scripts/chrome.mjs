import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

/** Software WebGL, so that pixels are the same with and without a GPU, and no traffic of the browser's own. */
export const CHROME_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--use-angle=swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env;
  const usual = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, x86, LOCALAPPDATA].flatMap((root) =>
      root ? join(root, 'Google/Chrome/Application/chrome.exe') : [],
    ),
  ];
  return (
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ?? usual.find(existsSync)
  );
}

/** Installs Debian packages. False where this is not root on a system with apt. */
export function aptInstall(...packages) {
  if (!isRoot || !onPath('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '--yes', ...packages], options);
  return true;
}

async function download() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const cacheDir = join(homedir(), '.cache', 'mesh-view');
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  console.log(
    `Downloading Chrome for Testing into ${cacheDir}. Set CHROME_PATH to use a browser of your own.`,
  );
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  return (await install({ browser: 'chrome', buildId, cacheDir })).executablePath;
}

/** The path of a Chrome or Chromium, which it gets if the machine has none. */
export async function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist`);
  const found = CHROME_PATH || installed();
  if (found) return found;
  console.log('Found no Chrome or Chromium.');
  // On Ubuntu the package is only a stub for a snap.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  return debian && aptInstall('chromium', 'fonts-dejavu-core') ? installed() : download();
}

/** A headless Chromium under Playwright, for whole pages. */
export async function launchChrome(flags = []) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await findChrome(), args: [...CHROME_FLAGS, ...flags] });
}
