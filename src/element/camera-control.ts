import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { orientation, RADIANS, resolvePose, upAxis, type Camera, type Pose } from '../scene/camera.js';
import type { Figure } from '../scene/scene.js';
import { RULES, type Settings } from './attributes.js';
import { reducedMotion } from './place.js';
import { Rig, type Member } from './rig.js';
import type { SettingsStore } from './settings.js';

/** The camera, as values for `camera-orbit`, `camera-target` and `field-of-view`. */
export interface CameraAttributes {
  orbit: string;
  target: string;
  fieldOfView: string;
}

const POSE_PARTS = {
  cameraOrbit: ({ cameraOrbit }: Settings) => cameraOrbit,
  cameraTarget: ({ cameraTarget }: Settings) => ({ target: cameraTarget }),
  fieldOfView: ({ fieldOfView }: Settings) => ({ fieldOfView }),
};

/** The parts of the pose that come from the attributes which pass a test. */
function poseOf(settings: Settings, test: (name: keyof typeof POSE_PARTS) => boolean = () => true): Pose {
  const names = (Object.keys(POSE_PARTS) as (keyof typeof POSE_PARTS)[]).filter(test);
  return Object.assign({}, ...names.map((name) => POSE_PARTS[name](settings))) as Pose;
}

/** One element's hold on its rig: it follows the attributes, and moves for the visitor. */
export class CameraControl implements ReactiveController {
  rig: Rig;
  #followed: Settings;
  #spunAt?: number;

  constructor(
    readonly host: ReactiveElement,
    readonly store: SettingsStore,
    readonly member: Member,
  ) {
    host.addController(this);
    this.#followed = store.current;
    this.rig = Rig.join(member, undefined, poseOf(store.current));
  }

  hostConnected(): void {
    this.hostUpdate();
  }

  hostDisconnected(): void {
    this.rig.dragging = false;
    this.hostUpdate();
  }

  hostUpdate(): void {
    const [before, settings] = [this.#followed, this.store.current];
    this.#followed = settings;
    const name = this.host.isConnected ? settings.sync : undefined;
    const joining = name !== this.rig.name;
    if (joining) {
      this.rig.dragging = false;
      this.rig.leave(this.member);
      this.rig = Rig.join(this.member, name, this.rig.pose);
      this.rig.notify(false);
    }
    // A newcomer brings the attributes that it has, unless a visitor has already chosen the view.
    const { rig } = this;
    const isNew = (name: keyof typeof POSE_PARTS) =>
      joining && rig.members.size > 1
        ? !rig.touched && settings[name] !== RULES[name].fallback
        : settings[name] !== before[name];
    rig.move(poseOf(settings, isNew));
    if (String(settings.spin) !== String(before.spin) && !settings.spin && rig.members.size === 1) {
      rig.turn = undefined;
      rig.paused = false;
    }
  }

  camera(figure: Figure): Camera {
    const { rig } = this;
    const { projection, transform, spin } = this.store.current;
    return {
      pose: rig.pose,
      frame: rig.frame(figure),
      aspect: rig.aspect(),
      up: this.#up(),
      orthographic: projection === 'orthographic',
      transform,
      turn: spin ? rig.turn : undefined,
    };
  }

  /** Moves everything that moves by itself on to `time`. False where nothing does. */
  advance(time: number, seen: boolean): boolean {
    const { rig } = this;
    const { spin } = this.store.current;
    const rates = typeof spin === 'number' ? upAxis(this.#up(), spin) : spin;
    const spinning = seen && rates.some(Boolean) && !rig.paused && !rig.dragging && !reducedMotion().matches;
    if (spinning) rig.spin(rates, this.#spunAt ?? time, time);
    this.#spunAt = spinning ? time : undefined;
    return rig.glide(time) || spinning;
  }

  /** Moves the target by shares of the picture's height. */
  pan(right: number, up: number): void {
    const figure = this.member.figure();
    if (!figure) return;
    const camera = this.camera(figure);
    const [target, distance] = resolvePose(camera, this.member.aspect() ?? 1);
    const height = 2 * distance * Math.tan((camera.pose.fieldOfView * RADIANS) / 2);
    const axes = orientation(camera);
    this.rig.move({
      target: target.map((at, axis) => at + height * (right * axes[4 * axis] + up * axes[4 * axis + 1])),
    });
  }

  zoom(factor: number): void {
    const { zoom } = this.rig.pose;
    this.rig.move({ zoom: Math.min(Math.max(zoom * factor, Math.min(zoom, 0.02)), Math.max(zoom, 20)) });
  }

  togglePause(): void {
    this.rig.paused = !this.rig.paused;
    this.rig.notify(false);
    this.host.requestUpdate();
  }

  reset(): void {
    this.hostUpdate();
    this.rig.velocity = [0, 0];
    this.rig.touched = false;
    this.rig.move(poseOf(this.store.current));
  }

  /** Frames new content afresh, from the visitor's angle. A member's first mesh leaves its group's view alone. */
  reframe(replaces: boolean): void {
    const { azimuth, polar, fieldOfView } = this.rig.pose;
    if (replaces || this.rig.members.size === 1)
      this.rig.move({ ...poseOf(this.store.current), azimuth, polar, fieldOfView });
  }

  describe(): CameraAttributes {
    this.hostUpdate();
    const { pose } = this.rig;
    const figure = this.member.figure();
    const camera = figure && this.camera(figure);
    const [target, distance] = camera
      ? resolvePose(camera, this.member.aspect() ?? 1)
      : [[0, 1, 2].map((axis) => pose.target[axis]), pose.distance && pose.distance * pose.zoom];
    const angle = (value: number) => `${Number(value.toFixed(3))}deg`;
    // Rounded to a millionth of the model, however far from zero it lies.
    const grain = 10 ** Math.floor(Math.log10(camera?.frame.radius ?? 1) - 6);
    const length = (value: number) =>
      camera ? Number((Math.round(value / grain) * grain).toPrecision(15)) : value;
    const far = distance
      ? length(distance)
      : pose.zoom === 1
        ? 'auto'
        : `${Number((100 * pose.zoom).toFixed(3))}%`;
    return {
      orbit: `${angle(pose.azimuth)} ${angle(pose.polar)} ${far}`,
      target: target.map((value) => (value === undefined ? 'auto' : length(value))).join(' '),
      fieldOfView: angle(pose.fieldOfView),
    };
  }

  #up(): 'y' | 'z' {
    return this.store.current.up ?? this.member.figure()?.model.mesh.up ?? 'y';
  }
}
