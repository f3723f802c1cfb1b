import type Matter from 'matter-js';
import { fail } from '../../core/errors.js';
import type { Undo } from '../../core/undo.js';
import type { RoundedBox } from '../../geometry/RoundedBox.js';
import { NEGLIGIBLE, TOUCH } from '../../geometry/tolerances.js';
import { atan2 } from '../../geometry/trig.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';
import { isDisc, outlineOf } from './characterOutline.js';
import { matterOf } from './copies.js';
import { BASE_RATE, type SolvedBody } from './dynamicBodies.js';
import { SavedBody } from './rewind/SavedBody.js';

/** Where a character is, and what shape it has. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  /** Its up, as far as it has really turned. */
  readonly fittedUpX: number;
  readonly fittedUpY: number;
  readonly box: RoundedBox;
  /** Its whole velocity, in the world. */
  readonly worldSpeedX: number;
  readonly worldSpeedY: number;
}

type Body = SolvedBody & { [OWNER]: CharacterBody };

const OWNER = /* @__PURE__ */ Symbol('character');

/**
 * The static body that stands for a character in Matter. Its vertices cost more to write than all the rest,
 * and most are never read: so they are written only from the first time that anyone asks for them.
 */
export class CharacterBody {
  readonly body: Body;
  private vertices: Matter.Vertex[] = [];
  private areVerticesWanted = false;
  private outline: Vector[] = [];
  // What it was last given, to tell what the game has set.
  private angle = 0;
  private axes: Vector[] = [];
  private shownToSolver: Vector | undefined = undefined;

  /** `hasCrown` is false for a character seen from above, on whom nothing rests. */
  constructor(
    private readonly engine: Matter.Engine,
    private readonly placement: Placement,
    private readonly hasCrown: boolean,
    collisionFilter: Matter.ICollisionFilter,
  ) {
    const {
      vertices: _,
      inertia: __,
      ...fields
    } = matterOf(engine).Body.create({
      label: 'Character',
      position: { x: 0, y: 0 },
      vertices: outlineOf(placement.box, hasCrown).map(({ x, y }) => ({ x, y: -y })),
      isStatic: true,
      sleepThreshold: 0,
      collisionFilter,
    });
    // A copy, because turning a field of the original into an accessor would slow Matter's every pass over it.
    const body = (this.body = Object.assign(fields, { isCharacter: true }) as never as Body);
    Object.defineProperty(body, OWNER, { value: this });
    Object.defineProperty(body, 'vertices', {
      get: getVertices,
      set: setVertices,
      enumerable: true,
      configurable: true,
    });
    Object.defineProperty(body, 'inertia', { get: getInertia, set: setInertia, enumerable: true });
    body.parent = body;
    body.parts = [body];
  }

  /** As `Body.setPosition`, but no rounding builds up. */
  move(): void {
    const { x, y, fittedUpX: upX, fittedUpY: upY, box } = this.placement;
    const { position, bounds } = this.body;
    const reachX = box.reach(upY, upX);
    const reachY = box.reach(upX, upY);
    position.x = x;
    position.y = y;
    bounds.min.x = x - reachX;
    bounds.max.x = x + reachX;
    bounds.min.y = y - reachY;
    bounds.max.y = y + reachY;
    if (this.areVerticesWanted) this.writeVertices();
    this.shownToSolver = undefined;
    this.writeVelocity(this.placement.worldSpeedX, this.placement.worldSpeedY, BASE_RATE);
  }

  /** Until the next `move`, in place of its real velocity. The solver reads it right only at the engine's own step rate. */
  showToSolver(velocity: Vector, rate: number): void {
    this.shownToSolver = velocity;
    this.writeVelocity(velocity.x, velocity.y, rate);
  }

  /** As `Body.setVelocity`, in pixels a second. */
  private writeVelocity(x: number, y: number, rate: number): void {
    const { body } = this;
    const { position, positionPrev, velocity } = body;
    body.deltaTime = 1000 / rate;
    positionPrev.x = position.x - x / rate;
    positionPrev.y = position.y - y / rate;
    // Adding 0 turns -0 into the 0 that Matter writes while the character skips its steps.
    velocity.x = x / BASE_RATE + 0;
    velocity.y = y / BASE_RATE + 0;
    (body as { speed: number }).speed = lengthOf(velocity.x, velocity.y);
  }

  /** Whether the game has moved, turned or flipped the body, or made it dynamic. */
  get isDisplaced(): boolean {
    const { body, placement } = this;
    const { x, y } = body.position;
    return (
      x !== placement.x ||
      y !== placement.y ||
      body.angle !== this.angle ||
      body.axes !== this.axes ||
      !body.isStatic
    );
  }

  /** The velocity that the game has given the body, if any, in pixels a second. */
  readVelocity(): Vector | undefined {
    const { position, positionPrev, deltaTime } = this.body;
    // `setPosition` can be asked to take the move for a velocity. The move is undone, and so is that.
    const { shownToSolver: shown, placement } = this;
    if (position.x !== placement.x || position.y !== placement.y) {
      if (positionPrev.x === placement.x && positionPrev.y === placement.y) return undefined;
    }
    const x = ((position.x - positionPrev.x) * 1000) / deltaTime;
    const y = ((position.y - positionPrev.y) * 1000) / deltaTime;
    const change = shown
      ? Math.abs(x - shown.x) + Math.abs(y - shown.y)
      : Math.abs(x - placement.worldSpeedX) + Math.abs(y - placement.worldSpeedY);
    return change < NEGLIGIBLE ? undefined : { x, y };
  }

  /** Undoes all that the game has done to its pose and outline. */
  repair(): void {
    this.body.isStatic = true;
    this.reshape();
  }

  /** Whatever changes a body's mass or outline sets its inertia, and for a static body that comes to NaN. */
  checkChange(): void {
    const isResized = this.body.axes !== this.axes;
    // A sprite is flipped by a scale of -1, which changes nothing.
    if (isResized && this.isSameSize()) return;
    this.repair();
    if (isResized) fail("scale a character's body", 'its size is that of its controller', 'Call Resize.');
    fail("set the mass of a character's body", 'it is static', 'Give its controller the option mass.');
  }

  /** After a change of up. */
  turn(): void {
    const { body, placement } = this;
    this.angle = body.angle = body.anglePrev = atan2(placement.fittedUpX, -placement.fittedUpY);
    this.writeAxes();
    this.move();
  }

  /** The outline is symmetric, so its first half has all its axes. */
  private writeAxes(): void {
    const { body, outline } = this;
    const { fittedUpX: upX, fittedUpY: upY } = this.placement;
    body.axes!.forEach((axis, i) => {
      const right = outline[i].y - outline[i + 1].y;
      const up = outline[i + 1].x - outline[i].x;
      const length = lengthOf(right, up);
      axis.x = (up * upX - right * upY) / length;
      axis.y = (up * upY + right * upX) / length;
    });
  }

  /** After a change of size. */
  reshape(): void {
    const { body, hasCrown } = this;
    const { box } = this.placement;
    this.outline = outlineOf(box, hasCrown);
    body.area = matterOf(this.engine).Vertices.area(this.outline, false);
    body.circleRadius = isDisc(box, hasCrown) ? box.radius : 0;
    this.axes = body.axes = Array.from({ length: this.outline.length / 2 }, () => ({ x: 0, y: 0 }));
    this.turn();
  }

  /** With whatever the game has done to it since the last step. Put its placement back first. */
  save(): Undo {
    const { body, vertices, outline, angle, axes, isDisplaced } = this;
    const saved = new SavedBody(body, isDisplaced);
    return () => {
      const hasTurned = body.angle !== angle || body.axes !== axes;
      this.vertices = vertices;
      this.outline = outline;
      this.angle = angle;
      this.axes = axes;
      this.shownToSolver = undefined;
      saved.restore();
      if (isDisplaced) return;
      body.axes = axes;
      if (hasTurned) this.writeAxes();
      if (this.areVerticesWanted) this.writeVertices();
    };
  }

  private isSameSize(): boolean {
    const { min, max } = matterOf(this.engine).Bounds.create(this.vertices);
    const { fittedUpX: upX, fittedUpY: upY } = this.placement;
    const reach = (x: number, y: number): number =>
      Math.max(...this.outline.map((corner) => corner.x * x + corner.y * y));
    return (
      Math.abs(max.x - min.x - 2 * reach(upY, upX)) + Math.abs(max.y - min.y - 2 * reach(upX, upY)) < TOUCH
    );
  }

  readVertices(): Matter.Vertex[] {
    if (!this.areVerticesWanted) this.writeVertices();
    this.areVerticesWanted = true;
    return this.vertices;
  }

  replaceVertices(vertices: Matter.Vertex[]): void {
    this.areVerticesWanted = true;
    this.vertices = vertices;
  }

  private writeVertices(): void {
    const { body, outline } = this;
    const { x, y, fittedUpX: upX, fittedUpY: upY } = this.placement;
    if (this.vertices.length !== outline.length) {
      this.vertices = outline.map((_, index) => ({ x, y, index, body, isInternal: false }));
    }
    for (let i = 0; i < outline.length; i++) {
      this.vertices[i].x = x + outline[i].y * upX - outline[i].x * upY;
      this.vertices[i].y = y + outline[i].y * upY + outline[i].x * upX;
    }
  }
}

function getInertia(): number {
  return Infinity;
}

function setInertia(this: Body, inertia: number): void {
  if (inertia !== Infinity) this[OWNER].checkChange();
}

function getVertices(this: Body): Matter.Vertex[] {
  return this[OWNER].readVertices();
}

function setVertices(this: Body, vertices: Matter.Vertex[]): void {
  this[OWNER].replaceVertices(vertices);
}
