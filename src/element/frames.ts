// One frame loop serves the page, and it runs only while some element asks.
const waiting = new Set<FrameRequestCallback>();
let requested = false;

export function onNextFrame(callback: FrameRequestCallback): void {
  waiting.add(callback);
  if (requested) return;
  requested = true;
  requestAnimationFrame((time) => {
    const due = [...waiting];
    waiting.clear();
    requested = false;
    for (const call of due) call(time);
  });
}
