// Reads one file in a process of its own, and prints how far that raised the process's peak memory.
import { readFileSync } from 'node:fs';
import { readMesh } from '../dist/lib/formats/index.js';

const [warmUp, path] = process.argv.slice(2);
// Loading and compiling the reader is no part of the cost of a file.
await readMesh(readFileSync(warmUp));
globalThis.gc();

const before = process.memoryUsage.rss();
const { positions, indices, normals } = await readMesh(readFileSync(path));
const peak = 1024 * process.resourceUsage().maxRSS - before;
const mesh = positions.byteLength + indices.byteLength + (normals?.data.byteLength ?? 0);
console.log(JSON.stringify({ peak, mesh }));
