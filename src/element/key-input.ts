import type { CameraControl } from './camera-control.js';

const ARROWS: Record<string, [right: number, up: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number | undefined> = { '+': 0.8, '=': 0.8, '-': 1.25, _: 1.25 };

/** Does what a key asks, as a drag that way would. False for a key that is the page's. */
export function pressKey(event: KeyboardEvent, control: CameraControl, pickMiddle: () => void): boolean {
  const { key } = event;
  const { locked, spin } = control.store.current;
  const [arrow, zoom] = [ARROWS[key], ZOOMS[key]];
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (key === ' ' && spin) control.togglePause();
  else if (key === 'Enter') pickMiddle();
  else if (locked) return false;
  else if (key === 'Home') control.reset();
  else if (zoom) control.zoom(zoom);
  else if (!arrow) return false;
  else if (event.shiftKey) control.pan(-0.05 * arrow[0], -0.05 * arrow[1]);
  else control.rig.orbit(-10 * arrow[0], 10 * arrow[1]);
  control.rig.touched ||= !!(arrow ?? zoom);
  return true;
}
