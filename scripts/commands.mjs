import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The script behind a package's program. The shims in `.bin` need a shell on Windows. */
export function program(name, command = name, project = '.') {
  const manifest = join(project, 'node_modules', name, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return join(dirname(manifest), bin[command] ?? bin);
}

/** Runs the npm that started this script, or else the one on the path. */
export function npm(args, options) {
  const { npm_execpath: cli } = process.env;
  const [file, ...rest] = cli?.endsWith('npm-cli.js') ? [process.execPath, cli] : ['npm'];
  return execFileSync(file, [...rest, ...args], { stdio: 'inherit', ...options });
}
