import type { CameraControl } from './camera-control.js';
import { reducedMotion } from './place.js';

/** A drag across the picture's height turns the camera by this many degrees. */
const TURN = 200;
/** A pointer that strays less than this, in pixels, is a click. */
const SLOP = 5;
/** A flick's speed is measured over its last moments. */
const FLICK_MS = 100;

/** Mouse, pen, touch and wheel. It never takes a gesture that would scroll the page. */
export function listenToPointers(
  stage: HTMLElement,
  control: CameraControl,
  onClick: (x: number, y: number) => void,
): void {
  const pointers = new Map<number, PointerEvent>();
  let first: PointerEvent;
  let dragged = false;
  let turns: [time: number, azimuth: number, polar: number][] = [];
  const locked = () => control.store.current.locked;

  /** The middle of the pointers, and the distance between the first two. */
  const grip = () => {
    const [a, b = a] = pointers.values();
    return [
      (a.clientX + b.clientX) / 2,
      (a.clientY + b.clientY) / 2,
      Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
    ];
  };

  stage.onpointerdown = (event) => {
    if (event.isPrimary) pointers.clear();
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, (first = event));
    turns = [[event.timeStamp, 0, 0]];
    if (locked()) return;
    control.rig.velocity = [0, 0];
    control.rig.dragging = true;
    // A pointer that a script made up cannot be captured.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  };

  stage.onpointermove = (event) => {
    // The button may have come up while the element was out of the page.
    if (event.isTrusted && !event.buttons) pointers.delete(event.pointerId);
    if (!pointers.has(event.pointerId)) return;
    const [across, down] = [event.clientX - first.clientX, event.clientY - first.clientY].map(Math.abs);
    // A finger that sets off up or down is about to be taken for scrolling.
    dragged ||=
      event.pointerType === 'touch' ? across > Math.max(SLOP, down) : Math.hypot(across, down) > SLOP / 2;
    if (!dragged || locked()) return;

    const [x, y, spread] = grip();
    pointers.set(event.pointerId, event);
    const [newX, newY, newSpread] = grip();
    // On screen, so that a drag stays true in a slide that CSS has scaled.
    const { height } = stage.getBoundingClientRect();
    const [right, up] = [(newX - x) / height, (y - newY) / height];
    control.rig.touched = true;
    if (pointers.size > 1 || event.shiftKey || first.button) {
      control.pan(-right, -up);
      if (spread && newSpread) control.zoom(spread / newSpread);
      turns = [];
    } else {
      control.rig.orbit(-TURN * right, TURN * up);
      turns = [
        ...turns.filter(([time]) => time > event.timeStamp - FLICK_MS),
        [event.timeStamp, -TURN * right, TURN * up],
      ];
    }
  };

  stage.onpointerup =
    stage.onpointercancel =
    stage.onpointerleave =
      (event) => {
        if (!pointers.delete(event.pointerId) || pointers.size) return;
        const lifted = event.type === 'pointerup';
        if (lifted && !dragged && !first.button) onClick(event.clientX, event.clientY);
        const [start, ...recent] = turns.filter(([time]) => time > event.timeStamp - FLICK_MS);
        const speed = (axis: number) =>
          recent.reduce((sum, turn) => sum + turn[axis], 0) / Math.max(event.timeStamp - start[0], 32);
        control.rig.dragging = false;
        control.rig.flick(lifted && start && !reducedMotion().matches ? [speed(1), speed(2)] : [0, 0]);
      };

  stage.oncontextmenu = (event) => locked() || event.preventDefault();

  const active = { passive: false };
  // Safari would otherwise scroll under two fingers, whatever `touch-action` says.
  stage.addEventListener(
    'touchmove',
    (event) => pointers.size > 1 && !locked() && event.cancelable && event.preventDefault(),
    active,
  );
  stage.addEventListener(
    'wheel',
    (event) => {
      // A trackpad's pinch arrives as a wheel with ctrl.
      if (locked() || !(event.ctrlKey || stage.matches(':focus'))) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      control.rig.touched = true;
      control.zoom(Math.exp(Math.min(Math.max(pixels, -120), 120) / 600));
    },
    active,
  );
}
