/** A relative URL as a path, with forward slashes and no escapes. */
export function toPath(url: string): string {
  const path = url.replaceAll('\\', '/');
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // Written unescaped, as in "50% grey.png".
  }
}
