import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { npm, program } from '../../scripts/commands.mjs';

/** A user's project. It lies outside the checkout, where nothing resolves that it has not installed. */
export class Project {
  root = mkdtempSync(join(tmpdir(), 'mesh-view-'));
  #servers = [];

  /** Starts as a copy of a folder, or empty. */
  constructor(template) {
    if (template)
      cpSync(template, this.root, { recursive: true, filter: (path) => !/node_modules$/.test(path) });
    else this.write('package.json', '{ "private": true, "type": "module" }');
  }

  path(...names) {
    return join(this.root, ...names);
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** The checkout's build as a tarball. */
  pack() {
    const json = npm(['pack', '--ignore-scripts', '--json', '--pack-destination', this.root], {
      stdio: 'pipe',
    });
    return this.path(JSON.parse(json)[0].filename);
  }

  /** Installs what its lockfile names, and these. */
  install(...packages) {
    const flags = ['--no-save', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund'];
    npm(['install', ...flags, ...packages], { cwd: this.root, stdio: 'pipe' });
    return this;
  }

  /** Runs Node there. It resolves to whether that succeeded, and to all that it printed. */
  node(...args) {
    return new Promise((done) =>
      execFile(process.execPath, args, this.#options(), (error, out, errors) =>
        done({ ok: !error, output: stripVTControlCharacters(out + errors) }),
      ),
    );
  }

  /** Runs a program that it has installed, named as `package` or `package:program`. */
  run(name, ...args) {
    return this.node(this.#program(name), ...args);
  }

  /** Starts a program that serves until the project is removed. It resolves to the URL that it prints. */
  serve(name, ...args) {
    const server = spawn(process.execPath, [this.#program(name), ...args], this.#options());
    this.#servers.push({ server, closed: once(server, 'close') });
    let output = '';
    return new Promise((resolve, reject) => {
      server.stderr.on('data', (text) => (output += text));
      server.stdout.on('data', (text) => {
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters((output += text)));
        if (url) resolve(url[0]);
      });
      server.on('close', () => reject(new Error(output)));
    });
  }

  async remove() {
    for (const { server } of this.#servers) server.kill();
    await Promise.all(this.#servers.map(({ closed }) => closed));
    rmSync(this.root, { recursive: true, force: true });
  }

  #program(name) {
    const [packageName, command] = name.split(':');
    return program(packageName, command, this.root);
  }

  #options() {
    return { cwd: this.root, env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' } };
  }
}

/** A project with the package installed from its tarball, for the tests of one file or suite. */
export function useProject(template, ...packages) {
  const project = new Project(template);
  before(() => project.install(project.pack(), ...packages));
  after(() => project.remove());
  return project;
}

/** Fails with a program's output unless it succeeded. */
export async function succeeds(running) {
  const { ok, output } = await running;
  if (!ok) throw new Error(output);
  return output;
}
