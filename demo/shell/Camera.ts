import type { Vector } from 'matter-character';
import type { Container } from 'pixi.js';

/** What a scene wants to be seen. */
export interface Shot extends Vector {
  /** Radians. The world direction (sin angle, −cos angle) is up on the screen. */
  angle?: number;
  /** World pixels that must fit on the screen, whatever its shape. */
  span?: { width: number; height: number };
  /** The camera shows nothing beyond these, if the screen allows. */
  bounds?: { left: number; right: number; bottom: number };
}

const DEFAULT_SPAN = { width: 440, height: 460 };
/** How quickly the camera catches up, per second. */
const EAGERNESS = 6;

/** The share of the way to a target to cover in `dt`, so that easing is the same at any frame rate. */
export function ease(rate: number, dt: number): number {
  return 1 - Math.exp(-rate * dt);
}

/** The turn from one angle to another, the short way. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export class Camera {
  x = 0;
  y = 0;
  angle = 0;
  zoom = 1;
  /** The size of the screen, in world pixels. */
  width = 0;
  height = 0;

  /** Eases toward `shot`; a `dt` of Infinity cuts to it. */
  Follow(shot: Shot, screen: { width: number; height: number }, dt: number): void {
    const { span = DEFAULT_SPAN, bounds, angle = 0 } = shot;
    this.zoom = Math.min(screen.width / span.width, screen.height / span.height) || 1;
    this.width = screen.width / this.zoom;
    this.height = screen.height / this.zoom;

    let { x, y } = shot;
    if (bounds) {
      const margin = Math.min(this.width, bounds.right - bounds.left) / 2;
      x = Math.min(Math.max(x, bounds.left + margin), bounds.right - margin);
      // On a tall screen, showing more ground keeps the player above the thumbs.
      y = Math.min(y, bounds.bottom - Math.min(this.height, span.height) / 2);
    }
    const share = ease(EAGERNESS, dt);
    this.x += (x - this.x) * share;
    this.y += (y - this.y) * share;
    this.angle += turnBetween(this.angle, angle) * share;
  }

  /** Shows a container of world coordinates through this camera. */
  Frame(world: Container): void {
    world.pivot.set(this.x, this.y);
    world.position.set((this.width * this.zoom) / 2, (this.height * this.zoom) / 2);
    world.scale.set(this.zoom);
    world.rotation = -this.angle;
  }
}
