import type Matter from 'matter-js';
import type { Pose } from '../../geometry/Pose.js';
import { hullPoints } from '../../geometry/Convex.js';
import { ANGLE_STEPS, POSITION_STEPS, VERTEX_ROUNDING } from '../../geometry/tolerances.js';
import { toUnit } from '../../geometry/trig.js';
import { lengthOf, Vec, type Vector } from '../../geometry/Vector.js';
import { Collider } from '../Collider.js';
import { Shape } from '../Shape.js';

const turning = /* @__PURE__ */ new Vec();

/** All that a collider had read of its body at some moment. */
export interface Reading {
  readonly numbers: readonly number[];
  readonly shapes: Shape[];
  readonly axes: unknown;
  readonly lastPose: Pose | undefined;
  readonly mobile: boolean;
  readonly movedAt: number;
}

/** A collider that follows a body which the game or the solver moves. */
export class BodyCollider extends Collider {
  /** Its place in the `Watchlist`, until it first moves. */
  watchIndex = -1;
  /** If it was still and has changed since: how it was. Snapshots from that time hold nothing of it. */
  whenStill: Reading | undefined = undefined;

  // The body as last read. Matter makes new axes whenever it scales a body or gives it another outline.
  axes: unknown = undefined;
  readonly seen = [NaN, NaN, NaN];

  // The body when its shapes were read.
  private restAngle = 0;
  private restX = NaN;
  private restY = NaN;
  private turn = 0;

  hasChanged(): boolean {
    const { body, seen } = this;
    return (
      body.position.x !== seen[0] ||
      body.position.y !== seen[1] ||
      body.angle !== seen[2] ||
      body.axes !== this.axes
    );
  }

  /** Reads the pose. Returns false if the shapes no longer fit the body, and must be read again. */
  readPose(): boolean {
    const { position, angle, axes } = this.body;
    const { pose, seen } = this;
    const sameOutline = axes === this.axes;
    this.axes = axes;
    seen[0] = position.x;
    seen[1] = position.y;
    seen[2] = angle;

    const turn = Math.round((angle - this.restAngle) * ANGLE_STEPS) / ANGLE_STEPS;
    pose.x = Math.round(position.x * POSITION_STEPS) / POSITION_STEPS;
    pose.y = Math.round(position.y * POSITION_STEPS) / POSITION_STEPS;
    if (turn !== this.turn) {
      this.turn = turning.x = turn;
      toUnit(turning);
      pose.cos = turning.x;
      pose.sin = turning.y;
    }
    return sameOutline && this.fitsPose();
  }

  /** Takes the body as it is now for its outline. */
  readOutline(): void {
    const { pose, body } = this;
    this.restAngle = body.angle;
    this.readPose();
    this.restX = body.vertices[0].x - pose.x;
    this.restY = body.vertices[0].y - pose.y;
    this.shapes = partsOf(body)
      .filter(({ vertices }) => vertices.every(({ x, y }) => Number.isFinite(x + y)))
      .map((part, index) => {
        const circle = circleOf(part);
        const outline = circle ? [circle.centre] : part.vertices;
        const local = hullPoints(outline.map(({ x, y }) => ({ x: x - pose.x, y: y - pose.y })));
        return new Shape(this, part, index, local, circle?.radius ?? 0);
      });
  }

  save(): Reading {
    const { seen, pose, restAngle, restX, restY, turn, shapes, axes, lastPose, mobile, movedAt } = this;
    const numbers = [
      seen[0],
      seen[1],
      seen[2],
      pose.x,
      pose.y,
      pose.cos,
      pose.sin,
      restAngle,
      restX,
      restY,
      turn,
    ];
    return { numbers, shapes, axes, lastPose, mobile, movedAt };
  }

  restore({ numbers, shapes, axes, lastPose, mobile, movedAt }: Reading): void {
    const { seen, pose } = this;
    // prettier-ignore
    [seen[0], seen[1], seen[2], pose.x, pose.y, pose.cos, pose.sin, this.restAngle, this.restX, this.restY, this.turn] = numbers;
    this.shapes = shapes;
    this.axes = axes;
    this.lastPose = lastPose;
    this.mobile = mobile;
    this.movedAt = movedAt;
  }

  /** False after `setCentre`, which moves the position and leaves the outline. */
  private fitsPose(): boolean {
    const { pose, restX: x, restY: y } = this;
    const vertex = this.body.vertices[0];
    return (
      Math.abs(pose.x + x * pose.cos - y * pose.sin - vertex.x) < VERTEX_ROUNDING &&
      Math.abs(pose.y + x * pose.sin + y * pose.cos - vertex.y) < VERTEX_ROUNDING
    );
  }
}

/** A body's convex parts. The first part of a compound body is only its hull. */
export function partsOf(body: Matter.Body): Matter.Body[] {
  return body.parts.length > 1 ? body.parts.slice(1) : body.parts;
}

/** A true circle keeps ground normals smooth. `circleRadius` goes stale on scaled parts, so check it. */
export function circleOf(part: Matter.Body): { centre: Vector; radius: number } | undefined {
  const { circleRadius, vertices, position } = part;
  if (!circleRadius) return undefined;
  const mean = {
    x: vertices.reduce((sum, { x }) => sum + x, 0) / vertices.length,
    y: vertices.reduce((sum, { y }) => sum + y, 0) / vertices.length,
  };
  const distances = vertices.map(({ x, y }) => lengthOf(x - mean.x, y - mean.y));
  const measured = Math.max(...distances);
  // Scaling a circle multiplies the rounding of its vertices.
  const tolerance = VERTEX_ROUNDING * Math.max(measured, 4);
  if (measured - Math.min(...distances) > tolerance) return undefined;
  return {
    centre: lengthOf(position.x - mean.x, position.y - mean.y) < tolerance ? position : mean,
    radius: Math.abs(circleRadius - measured) < tolerance ? circleRadius : measured,
  };
}
