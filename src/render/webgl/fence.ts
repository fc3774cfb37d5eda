/** Resolves once the GPU has drawn all that it was given, or the context is lost. */
export async function finished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((later) => setTimeout(later, 50));
  }
  gl.deleteSync(fence);
}
