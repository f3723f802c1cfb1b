import Matter from 'matter-js';
import { Box } from '../geometry/Box.js';
import { List } from '../geometry/List.js';
import { travelOf } from '../geometry/Pose.js';
import { containsPoint } from '../geometry/ray.js';
import { separate, Separation } from '../geometry/separation.js';
import { TOUCH } from '../geometry/tolerances.js';
import { Vec } from '../geometry/Vector.js';
import type { Collider } from '../world/Collider.js';
import type { Shape } from '../world/Shape.js';
import type { World } from '../world/World.js';
import type { Mover } from './Mover.js';
import { Near, Role } from './Near.js';

/** Gathered beyond what was asked for, so that small corrections need no second search. */
const MARGIN = 1;

/** Still shapes are remembered this many radii beyond what was asked for. */
const MEMORY = 3;

/** The shapes round the character that is moving. It grows to cover wherever the move looks. */
export class Surroundings {
  readonly near: Near[] = [];
  count = 0;
  /** The step's length, or 0 between steps, when nothing counts as moving. */
  dt = 0;

  private mover!: Mover;
  private readonly covered = new Box();
  private readonly searched = new Box();
  private readonly found = new List<Shape>();
  private readonly travel = new Vec();
  private readonly probe = new Separation();

  constructor(readonly world: World) {}

  begin(mover: Mover): void {
    this.mover = mover;
    this.count = 0;
    this.covered.clear();
  }

  /** Makes sure of every shape that the capsule could touch with its centre in `box`, which it changes. */
  cover(box: Box): void {
    const { radius, half, upX, upY } = this.mover;
    box.grow(radius + half * Math.abs(upX) + TOUCH, radius + half * Math.abs(upY) + TOUCH);
    if (!this.covered.contains(box)) this.gather(box);
  }

  /** Brings the measurement up to date with the character's position. */
  measure(near: Near): void {
    const { mover } = this;
    if (near.x === mover.x && near.y === mover.y && near.gap !== -Infinity) return;
    near.x = mover.x;
    near.y = mover.y;
    separate(mover, near.shape, near);
  }

  /** If true, the measurement is up to date. An older one is often enough to say no. */
  touches(near: Near): boolean {
    const { mover } = this;
    if (near.gap + near.normalX * (mover.x - near.x) + near.normalY * (mover.y - near.y) > TOUCH)
      return false;
    this.measure(near);
    return near.gap <= TOUCH;
  }

  /** Whether a point is inside a solid shape other than that of `except`. */
  isSolidAt(point: Vec, except: Near): boolean {
    const { probe, searched } = this;
    searched.span(point.x, point.y, point.x, point.y);
    if (!this.covered.contains(searched)) this.gather(searched);
    probe.x = point.x;
    probe.y = point.y;
    for (let i = 0; i < this.count; i++) {
      const near = this.near[i];
      if (near !== except && near.role === Role.Solid && containsPoint(near.shape, probe)) return true;
    }
    return false;
  }

  /** How far a body carried the place of the character's feet in this step: nowhere, if it teleported. */
  travelWith(collider: Collider): Vec {
    const { mover, travel, dt } = this;
    if (collider.movedAt <= mover.placedAt || dt === 0) {
      travel.set(0, 0);
      return travel;
    }
    travel.set(mover.x - mover.upX * mover.half, mover.y - mover.upY * mover.half);
    travelOf(travel, collider.lastPose, collider.pose);
    const limit = mover.settings.maxCarrySpeed * dt;
    if (!(travel.x * travel.x + travel.y * travel.y <= limit * limit)) travel.set(0, 0);
    return travel;
  }

  /** For when the capsule itself has changed. */
  forgetMeasurements(): void {
    for (let i = 0; i < this.count; i++) this.near[i].gap = -Infinity;
  }

  /** For when the character has already given way to what moved. */
  forgetMotion(): void {
    for (let i = 0; i < this.count; i++) this.near[i].moveX = this.near[i].moveY = 0;
  }

  /** Lets go of shapes, so that a destroyed character can be collected. */
  forget(): void {
    this.near.length = this.count = 0;
    this.mover = undefined as never;
  }

  private gather(box: Box): void {
    const { mover, world, covered, found } = this;
    box.grow(MARGIN, MARGIN);
    covered.include(box);
    const before = this.count;

    if (mover.rememberedAt !== world.stillRevision || !mover.remembered.contains(covered)) this.remember();
    const { stillShapes } = mover;
    for (let i = 0; i < stillShapes.length; i++) {
      if (stillShapes.at(i).overlaps(covered)) this.add(stillShapes.at(i), before);
    }
    world.moving.query(covered, found);
    world.characters.query(covered, found);
    for (let i = 0; i < found.length; i++) this.add(found.at(i), before);
    found.clear();
  }

  private remember(): void {
    const { mover, world } = this;
    mover.rememberedAt = world.stillRevision;
    mover.remembered.copy(this.covered);
    mover.remembered.grow(MEMORY * mover.radius, MEMORY * mover.radius);
    mover.stillShapes.clear();
    world.still.query(mover.remembered, mover.stillShapes);
  }

  /** Shapes from this search go after the `before` of earlier ones, in an order that every run shares. */
  private add(shape: Shape, before: number): void {
    const { mover, near: list } = this;
    const { collider } = shape;
    if (collider === mover.collider) return;
    if (!Matter.Detector.canCollide(mover.collider.body.collisionFilter, collider.body.collisionFilter))
      return;
    for (let i = 0; i < before; i++) if (list[i].shape === shape) return;

    if (this.count === list.length) list.push(new Near());
    const near = list[this.count];
    let index = this.count++;
    for (; index > before && list[index - 1].shape.order > shape.order; index--)
      list[index] = list[index - 1];
    list[index] = near;

    const travel = this.travelWith(collider);
    near.shape = shape;
    near.collider = collider;
    near.role = this.roleOf(shape);
    near.moveX = travel.x;
    near.moveY = travel.y;
    near.gap = -Infinity;
    near.struck = false;
  }

  private roleOf(shape: Shape): Role {
    const { mover } = this;
    const { surface } = shape.collider;
    if (shape.isSensor) return Role.Sensor;
    if (mover.topDown) {
      const reach = mover.touchesGround ? mover.settings.stepHeight : 0;
      if (surface.height <= mover.elevation + reach) return Role.Floor;
    }
    if (!surface.oneWay) return Role.Solid;
    return shape.order === mover.droppingThrough ? Role.Ignored : Role.OneWay;
  }
}
