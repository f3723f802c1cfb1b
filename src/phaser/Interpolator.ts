import { characterOf } from '../controller/CharacterCollider.js';
import type { CharacterData } from '../controller/CharacterData.js';
import { carrierOf } from '../controller/interact/carry/attachment.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { wrapAngle } from '../geometry/scalars.js';
import { NEGLIGIBLE } from '../geometry/tolerances.js';
import { lengthOf, vector, type Vector } from '../geometry/Vector.js';
import { isCharacterBody } from '../world/matter/copies.js';
import type { Body } from '../world/matter/types.js';
import { worldOf } from '../world/World.js';
import { rotate } from './rotate.js';

/** Where a sprite's anchor goes, and how far it is turned. */
export interface AnchorPose extends Vector {
  angle: number;
}

/** A character after a step. */
interface Sample extends AnchorPose {
  speed: number;
  carrier: Body | undefined;
  /** The anchor, in the carrier's frame. */
  local: Vector | undefined;
}

/** A character's latest step, so that it can be drawn anywhere along it. */
export class Interpolator {
  private readonly data: CharacterData;
  private from: Sample;
  private to: Sample;
  /** How far it can have gone in that step without a teleport. */
  private reach = 0;

  constructor(private readonly controller: SuperCharacterController) {
    this.data = characterOf(worldOf(controller.engine).bodies.colliderOf(controller.body))!;
    this.from = this.to = this.sample();
  }

  /** Call after each step of `dt` seconds. */
  advance(dt: number): void {
    const { controller, to: from } = this;
    this.to = this.sample();
    this.reach = Math.max(from.speed, this.to.speed) * dt + Math.max(controller.width, controller.height);
    this.from = distance(from, this.to) > this.reach ? this.to : from;
  }

  /** A move between steps is a teleport or a rewind, which is not drawn as a flight. */
  snapIfMoved(): void {
    if (distance(this.pose(), this.to) > NEGLIGIBLE) this.from = this.to = this.sample();
  }

  /** From 0, before the step, to 1, after it. */
  at(progress: number): AnchorPose {
    this.snapIfMoved();
    const { from, to } = this;
    const angle = to.angle - wrapAngle(to.angle - from.angle) * (1 - progress);
    return { ...(this.onCarrierAt(progress) ?? between(from, to, progress)), angle };
  }

  /** Phaser draws a platform where it is now, and a tween moves it on every frame. Its rider must keep to it. */
  private onCarrierAt(progress: number): Vector | undefined {
    const { from, to } = this;
    if (!to.carrier || to.carrier !== from.carrier) return undefined;
    const { position, angle } = to.carrier;
    const local = between(from.local!, to.local!, progress);
    const { x, y } = rotate(local.x, local.y, angle);
    const point = vector(position.x + x, position.y + y);
    // A platform that has teleported leaves it behind.
    return distance(point, to) > this.reach ? undefined : point;
  }

  private sample(): Sample {
    const { data } = this;
    const pose = this.pose();
    const body = carrierOf(data)?.body;
    // Another character is drawn between steps as this one is.
    const carrier = body && !isCharacterBody(body) ? body : undefined;
    const local = carrier && rotate(pose.x - carrier.position.x, pose.y - carrier.position.y, -carrier.angle);
    return { ...pose, speed: lengthOf(data.worldSpeedX, data.worldSpeedY), carrier, local };
  }

  /** By the soles, which stay put as it crouches. */
  private pose(): AnchorPose {
    const { position, view, elevation, height, body } = this.controller;
    if (view === 'top-down') return { x: position.x, y: position.y - elevation, angle: 0 };
    const { x, y } = rotate(0, height / 2, body.angle);
    return { x: position.x + x, y: position.y + y, angle: body.angle };
  }
}

function between(from: Vector, to: Vector, progress: number): Vector {
  return vector(from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress);
}

function distance(a: Vector, b: Vector): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}
