/** The file whose path ends most like the one wanted. A file picker gives bare names, in any letter case. */
export function findAmong(files: [string, Blob][], path: string): Blob | undefined {
  const plain = (text: string) => `/${text}`.normalize().toLowerCase();
  for (const folders = path.split('/'); folders.length; folders.shift()) {
    const found = files.find(([given]) => plain(given).endsWith(plain(folders.join('/'))));
    if (found) return found[1];
  }
  return undefined;
}
