import Matter from 'matter-js';
import { Box, Extent } from '../geometry/Box.js';
import { Capsule } from '../geometry/Capsule.js';
import { List } from '../geometry/List.js';
import { travelOf } from '../geometry/Pose.js';
import { separate } from '../geometry/separation.js';
import type { Path } from '../geometry/sweep.js';
import { TOUCH } from '../geometry/tolerances.js';
import { Vec } from '../geometry/Vector.js';
import type { Collider } from '../world/Collider.js';
import type { Shape } from '../world/Shape.js';
import type { World } from '../world/World.js';
import { CharacterCollider } from './CharacterCollider.js';
import type { Mover } from './Mover.js';
import { Near, Role } from './Near.js';

/** Gathered beyond what was asked for, so that small corrections need no second search. */
const MARGIN = 1;

/** Still shapes are remembered this many radii beyond what was asked for. */
const MEMORY = 3;

/** Characters under different ups could stand on each other in a ring. */
const MAX_STACK = 16;

/**
 * The shapes round the character that is moving, in its own frame: it starts at (0, 0), x is its right and
 * y its up. So no step of a move needs to know which way up is. It grows to cover wherever the move looks.
 */
export class Surroundings {
  readonly near: Near[] = [];
  count = 0;
  /** The frame, in the world. */
  readonly origin = new Vec();
  readonly up = new Vec();
  /** Where the capsule's centre is now. */
  readonly at = new Vec();
  capsule = new Capsule();
  /** The step's length, or 0 if nothing is to count as moving. */
  dt = 0;
  /** False when the filters rule out every other character. */
  meetsCharacters = true;

  /** How much further to look for them, since those whose turn is to come are drawn where they will be. */
  characterMargin = 0;
  /** The number of the crowd's step. */
  step = 0;

  private mover!: Mover;
  private readonly covered = new Extent();
  private readonly inWorld = new Extent();
  private readonly searched = new Box();
  private readonly found = new List<Shape>();
  private readonly travel = new Vec();

  constructor(readonly world: World) {}

  /** Starts afresh, in the frame that `origin` and `up` have been set to. */
  begin(mover: Mover): void {
    this.mover = mover;
    this.capsule = mover.build.capsule;
    this.count = 0;
    this.at.clear();
    this.covered.minX = this.covered.minY = Infinity;
    this.covered.maxX = this.covered.maxY = -Infinity;
  }

  /** Makes sure of every shape that the capsule could touch along a path. */
  cover({ x, y, dx, dy }: Path): void {
    const { covered, capsule } = this;
    const reachX = capsule.radius + TOUCH;
    const reachY = capsule.half + reachX;
    const minX = x + Math.min(dx, 0) - reachX;
    const maxX = x + Math.max(dx, 0) + reachX;
    const minY = y + Math.min(dy, 0) - reachY;
    const maxY = y + Math.max(dy, 0) + reachY;
    if (minX >= covered.minX && maxX <= covered.maxX && minY >= covered.minY && maxY <= covered.maxY) return;
    covered.minX = Math.min(covered.minX, minX - MARGIN);
    covered.maxX = Math.max(covered.maxX, maxX + MARGIN);
    covered.minY = Math.min(covered.minY, minY - MARGIN);
    covered.maxY = Math.max(covered.maxY, maxY + MARGIN);
    this.gather();
  }

  /** Brings the measurement up to date with the character's position. */
  measure(near: Near): void {
    const { at } = this;
    if (near.x === at.x && near.y === at.y) return;
    near.x = at.x;
    near.y = at.y;
    separate(this.capsule, near, near);
  }

  /** If true, the measurement is up to date. An older one is often enough to say no. */
  touches(near: Near): boolean {
    const { at } = this;
    if (near.gap + near.normalX * (at.x - near.x) + near.normalY * (at.y - near.y) > TOUCH) return false;
    this.measure(near);
    return near.gap <= TOUCH;
  }

  /** How far a body carried the place of the character's feet in this step: nowhere, if it teleported. */
  travelWith(collider: Collider): Vec {
    const { mover, travel, dt, at, origin, up } = this;
    travel.clear();
    if (collider.movedAt <= mover.placedAt || dt === 0) return travel;
    travel.x = at.x;
    travel.y = at.y - this.capsule.half;
    travel.swapFrame(up);
    travel.x += origin.x;
    travel.y += origin.y;
    travelOf(travel, collider.lastPose, collider.pose);
    travel.swapFrame(up);
    const limit = mover.build.settings.maxCarrySpeed * dt;
    if (!(travel.x * travel.x + travel.y * travel.y <= limit * limit)) travel.clear();
    return travel;
  }

  /** Lets go of shapes, so that a destroyed character can be collected. */
  forget(): void {
    this.near.length = this.count = 0;
    this.mover = undefined as never;
  }

  private gather(): void {
    const { mover, world, searched, found } = this;
    const before = this.count;
    this.findWorldBounds();

    if (mover.rememberedAt !== world.stillRevision || !mover.remembered.contains(searched)) this.remember();
    const { stillShapes } = mover;
    for (let i = 0; i < stillShapes.length; i++) {
      const shape = stillShapes.at(i);
      if (shape.overlaps(searched)) this.add(shape, before);
    }
    world.moving.query(searched, found);
    if (this.meetsCharacters) {
      searched.surround(searched, this.characterMargin);
      world.characters.query(searched, found);
    }
    for (let i = 0; i < found.length; i++) this.add(found.at(i), before);
    found.clear();
  }

  private findWorldBounds(): void {
    const { covered, inWorld, origin, up } = this;
    const middleX = (covered.minX + covered.maxX) / 2;
    const middleY = (covered.minY + covered.maxY) / 2;
    const x = origin.x + middleY * up.x - middleX * up.y;
    const y = origin.y + middleX * up.x + middleY * up.y;
    const reachX = (covered.maxY - middleY) * Math.abs(up.x) + (covered.maxX - middleX) * Math.abs(up.y);
    const reachY = (covered.maxX - middleX) * Math.abs(up.x) + (covered.maxY - middleY) * Math.abs(up.y);
    inWorld.minX = x - reachX;
    inWorld.maxX = x + reachX;
    inWorld.minY = y - reachY;
    inWorld.maxY = y + reachY;
    this.searched.enclose(inWorld);
  }

  private remember(): void {
    const { mover, world } = this;
    mover.rememberedAt = world.stillRevision;
    mover.remembered.surround(this.searched, (MEMORY * this.capsule.radius) | 0);
    mover.stillShapes.clear();
    world.still.query(mover.remembered, mover.stillShapes);
  }

  /** Shapes from this search go after the `before` of earlier ones, in an order that every run shares. */
  private add(shape: Shape, before: number): void {
    const { mover, near: list } = this;
    const { collider } = shape;
    for (let i = 0; i < before; i++) if (list[i].shape === shape) return;
    if (collider === mover.collider) return;
    if (!Matter.Detector.canCollide(mover.collider.body.collisionFilter, collider.body.collisionFilter))
      return;

    if (this.count === list.length) list.push(new Near());
    const near = list[this.count];
    let index = this.count++;
    for (; index > before && list[index - 1].shape.order > shape.order; index--)
      list[index] = list[index - 1];
    list[index] = near;

    near.become(shape, this.origin, this.up);
    near.role = this.roleOf(shape);
    if (collider instanceof CharacterCollider && collider.mover.steppedAt !== this.step && this.dt > 0) {
      near.moveAhead(this.foresee(collider.mover));
    } else {
      const travel = this.travelWith(collider);
      near.moveX = travel.x;
      near.moveY = travel.y;
    }
  }

  /** How far a character whose turn is still to come will be carried. Others must leave it that place. */
  private foresee(other: Mover): Vec {
    const { travel, dt } = this;
    let carried = other;
    // A stack goes with the one at its bottom.
    for (let i = 0; i < MAX_STACK && carried.ground.collider instanceof CharacterCollider; i++) {
      carried = carried.ground.collider.mover;
    }
    const { collider } = carried.ground;
    if (carried.wasHeldBack) travel.clear();
    else if (collider && carried.ground.isTouched && !carried.isRising) return this.travelWith(collider);
    else {
      travel.x = carried.carryX * dt;
      travel.y = carried.carryY * dt;
      travel.swapFrame(this.up);
    }
    return travel;
  }

  private roleOf(shape: Shape): Role {
    const { mover } = this;
    const { surface } = shape.collider;
    if (shape.isSensor) return mover.elevation > surface.height ? Role.Ignored : Role.Sensor;
    if (mover.build.topDown) {
      const reach = mover.ground.isTouched ? mover.build.stepHeight : 0;
      if (surface.height <= mover.elevation + reach) return Role.Floor;
    }
    if (!surface.oneWay) return Role.Solid;
    return shape.order === mover.droppingThrough ? Role.Ignored : Role.OneWay;
  }
}
