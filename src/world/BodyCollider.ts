import { toUnit } from '../geometry/trig.js';
import { Vec } from '../geometry/Vector.js';
import { Collider } from './Collider.js';
import { readShapes } from './readShapes.js';

/**
 * Matter moves a body by adding a difference, so one that is put back lands a bit or two away.
 * Rounding poses to these steps makes the two readings equal, and a rollback exact.
 */
const POSITION_STEPS = 2 ** 22;
const ANGLE_STEPS = 2 ** 34;

/** A vertex further than this from where the pose puts it means that the outline itself has changed. */
const RESHAPED = 1e-4;

/** A collider that follows a body which the game or the solver moves. */
export class BodyCollider extends Collider {
  // The body as last read. Matter makes new axes whenever it scales a body or gives it another outline.
  private axes: unknown = undefined;
  private readonly seen = [NaN, NaN, NaN];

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
  readPose(scratch = new Vec()): boolean {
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
      this.turn = scratch.x = turn;
      toUnit(scratch);
      pose.cos = scratch.x;
      pose.sin = scratch.y;
    }
    return sameOutline && this.fitsPose();
  }

  /** Takes the body as it is now for its outline. That is no motion, so it carries nobody. */
  readOutline(): void {
    const { pose, body } = this;
    this.restAngle = body.angle;
    this.readPose();
    this.restX = body.vertices[0].x - pose.x;
    this.restY = body.vertices[0].y - pose.y;
    this.lastPose.copy(pose);
    this.shapes = readShapes(this);
  }

  /** False after `setCentre`, which moves the position and leaves the outline. */
  private fitsPose(): boolean {
    const { pose, restX: x, restY: y } = this;
    const vertex = this.body.vertices[0];
    return (
      Math.abs(pose.x + x * pose.cos - y * pose.sin - vertex.x) < RESHAPED &&
      Math.abs(pose.y + x * pose.sin + y * pose.cos - vertex.y) < RESHAPED
    );
  }
}
