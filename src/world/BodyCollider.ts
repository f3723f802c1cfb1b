import { cos, sin } from '../geometry/trig.js';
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
  // The body as last read. Its centre and two vertices give away any move, turn, scale or new outline.
  private x = NaN;
  private y = NaN;
  private firstX = NaN;
  private firstY = NaN;
  private secondX = NaN;
  private secondY = NaN;

  // The body when its shapes were read.
  private restAngle = 0;
  private restVertices: readonly number[] = [NaN, NaN, NaN, NaN];

  hasChanged(): boolean {
    const { position, vertices } = this.body;
    const first = vertices[0];
    const second = vertices[1];
    return (
      position.x !== this.x ||
      position.y !== this.y ||
      first.x !== this.firstX ||
      first.y !== this.firstY ||
      second.x !== this.secondX ||
      second.y !== this.secondY
    );
  }

  /** Reads the pose. Returns false if the shapes no longer fit the body, and must be read again. */
  readPose(): boolean {
    const { position, vertices, angle } = this.body;
    const { pose } = this;
    this.x = position.x;
    this.y = position.y;
    this.firstX = vertices[0].x;
    this.firstY = vertices[0].y;
    this.secondX = vertices[1].x;
    this.secondY = vertices[1].y;

    const turn = Math.round((angle - this.restAngle) * ANGLE_STEPS) / ANGLE_STEPS;
    pose.x = Math.round(position.x * POSITION_STEPS) / POSITION_STEPS;
    pose.y = Math.round(position.y * POSITION_STEPS) / POSITION_STEPS;
    pose.cos = cos(turn);
    pose.sin = sin(turn);
    return this.vertexFitsPose(0) && this.vertexFitsPose(1);
  }

  /** Takes the body as it is now for its outline. That is no motion, so it carries nobody. */
  readOutline(): void {
    const { pose, body } = this;
    this.restAngle = body.angle;
    this.readPose();
    this.restVertices = [
      this.firstX - pose.x,
      this.firstY - pose.y,
      this.secondX - pose.x,
      this.secondY - pose.y,
    ];
    this.lastPose.copy(pose);
    this.shapes = readShapes(this);
  }

  private vertexFitsPose(index: number): boolean {
    const { pose } = this;
    const vertex = this.body.vertices[index];
    const x = this.restVertices[2 * index];
    const y = this.restVertices[2 * index + 1];
    return (
      Math.abs(pose.x + x * pose.cos - y * pose.sin - vertex.x) < RESHAPED &&
      Math.abs(pose.y + x * pose.sin + y * pose.cos - vertex.y) < RESHAPED
    );
  }
}
