import { Bounds, Extent } from '../../geometry/Bounds.js';
import { List } from '../../geometry/List.js';
import { POINT, type RoundedBox } from '../../geometry/RoundedBox.js';
import { separate } from '../../geometry/separation.js';
import { FOOTHOLD, OVERLAP, TOUCH } from '../../geometry/tolerances.js';
import { Vec, vector, type Vector } from '../../geometry/Vector.js';
import { filterTestOf, type FilterTest } from '../../world/matter/engine.js';
import { compareShapes, type Shape } from '../../world/Shape.js';
import type { World } from '../../world/World.js';
import { characterOf } from '../CharacterCollider.js';
import type { CharacterData } from '../CharacterData.js';
import { findMotion } from './motion.js';
import { NearbyShape, Role, type Contact } from './NearbyShape.js';

/** Still shapes are remembered this many times the character's inradius beyond what was asked for. */
const REGION_MARGIN = 3;

const NO_MOTION = /* @__PURE__ */ new Vec();

/**
 * The shapes round the character that is moving, in its own frame: it starts at (0, 0), x is its right and
 * y its up. So no phase of a step needs to know which way up is. It grows to cover wherever the step looks.
 */
export class Surroundings {
  /** The first `count` are in use, in an order that every run shares. */
  readonly shapes: NearbyShape[] = [];
  count = 0;
  /** Whether any of them is of a dynamic body. Mostly none is, and then several phases have nothing to do. */
  hasDynamic = false;
  data!: CharacterData;
  /** The character's shape. */
  box = POINT;
  /** The frame, in the world. */
  readonly origin = new Vec();
  readonly up = new Vec();
  /** What has been searched, in the world. */
  readonly searched = new Bounds();

  /** The step's number and length. While that is 0, nothing counts as moving. */
  step = 0;
  dt = 0;
  /** False when the filters rule out every other character. */
  meetsCharacters = true;
  /** How much further to look for them, since those whose turn is to come are drawn where they will be. */
  characterMargin = 0;

  /** Between steps: how far the ground is about to carry it. Bodies that have moved are drawn back by this. */
  readonly awaitedCarry = new Vec();

  private canCollide!: FilterTest;
  private readonly covered = new Extent();
  private readonly inWorld = new Extent();
  private readonly widened = new Bounds();
  private readonly found = new List<Shape>();

  constructor(readonly world: World) {}

  beginStep(dt: number): void {
    this.freeze();
    this.step++;
    this.dt = dt;
  }

  /** For questions between steps. */
  freeze(): void {
    this.dt = this.characterMargin = 0;
    this.awaitedCarry.clear();
    this.meetsCharacters = true;
    this.canCollide = filterTestOf(this.world.engine);
  }

  enterFrameOf(data: CharacterData): void {
    this.data = data;
    this.origin.set(data.x, data.y);
    this.up.set(data.upX, data.upY);
    this.restart(data.box);
  }

  /** Forgets the shapes, as it must after a change of frame. */
  restart(box: RoundedBox): void {
    const { covered } = this;
    this.box = box;
    this.count = 0;
    this.hasDynamic = false;
    covered.minX = covered.minY = Infinity;
    covered.maxX = covered.maxY = -Infinity;
  }

  /** Makes sure of every shape that `box` could touch on a straight move. */
  cover(from: Vec, motion: Vec = NO_MOTION, box: RoundedBox = this.box): void {
    const { covered } = this;
    const minX = from.x + Math.min(motion.x, 0) - box.halfWidth - TOUCH;
    const maxX = from.x + Math.max(motion.x, 0) + box.halfWidth + TOUCH;
    const minY = from.y + Math.min(motion.y, 0) - box.halfHeight - TOUCH;
    const maxY = from.y + Math.max(motion.y, 0) + box.halfHeight + TOUCH;
    if (minX >= covered.minX && maxX <= covered.maxX && minY >= covered.minY && maxY <= covered.maxY) return;
    // A little more, so that feeling round a corner needs no second search.
    covered.minX = Math.min(covered.minX, minX - FOOTHOLD);
    covered.maxX = Math.max(covered.maxX, maxX + FOOTHOLD);
    covered.minY = Math.min(covered.minY, minY - FOOTHOLD);
    covered.maxY = Math.max(covered.maxY, maxY + FOOTHOLD);
    this.gather();
  }

  /** How a character at `at` stands to a shape. The result holds until that shape is next measured. */
  measure(shape: NearbyShape, at: Vec): Contact {
    const { latest } = shape;
    if (latest.x !== at.x || latest.y !== at.y) {
      latest.x = at.x;
      latest.y = at.y;
      separate(this.box, shape, latest);
    }
    return latest;
  }

  /** As `measure`, if the two touch. */
  touch(shape: NearbyShape, at: Vec): Contact | undefined {
    // The shape lies behind the plane of any older measurement, which is often enough to say no.
    const { latest } = shape;
    if (latest.gap + latest.normalX * (at.x - latest.x) + latest.normalY * (at.y - latest.y) > TOUCH)
      return undefined;
    return this.measure(shape, at).gap <= TOUCH ? latest : undefined;
  }

  overlaps(shape: NearbyShape, at: Vec): boolean {
    return this.touch(shape, at) !== undefined && shape.latest.gap < -OVERLAP;
  }

  find(order: number): NearbyShape | undefined {
    for (let i = 0; i < this.count; i++) if (this.shapes[i].order === order) return this.shapes[i];
    return undefined;
  }

  toArray(): NearbyShape[] {
    return this.shapes.slice(0, this.count);
  }

  roleOf(data: CharacterData, shape: Shape): Role {
    const { body, surface } = shape.collider;
    if (!this.canCollide(data.collider.body.collisionFilter, body.collisionFilter)) return Role.Filtered;
    if (data.ties?.includes(shape.collider)) return Role.Filtered;
    if (shape.isSensor) return data.elevation > surface.height ? Role.Ignored : Role.Sensor;
    if (data.settings.rules.isFloor(data, surface)) return Role.Floor;
    if (!surface.oneWay) return Role.Solid;
    return shape.order === data.droppingThrough ? Role.Ignored : Role.OneWay;
  }

  /** A direction of this frame in the world, or one of the world in this frame. */
  swapFrame({ x, y }: Readonly<Vector>): Vector {
    const { up } = this;
    return vector(y * up.x - x * up.y, x * up.x + y * up.y);
  }

  toWorld(point: Readonly<Vector>): Vector {
    const { x, y } = this.swapFrame(point);
    return vector(this.origin.x + x, this.origin.y + y);
  }

  /** Lets go of shapes, so that a destroyed character can be collected. */
  forget(): void {
    this.shapes.length = this.count = 0;
    this.data = undefined as never;
  }

  private gather(): void {
    const { world, searched, found } = this;
    const { region } = this.data;
    const before = this.count;
    this.findSearchBounds();

    if (!region.contains(searched) || !world.still.renew(region)) {
      region.surround(searched, (REGION_MARGIN * this.box.inradius) | 0);
      world.still.fill(region);
    }
    for (let i = 0; i < region.shapes.length; i++) {
      const shape = region.shapes.at(i);
      if (shape.overlaps(searched)) this.add(shape, before);
    }
    this.widened.surround(searched, Math.ceil(this.awaitedCarry.length) | 0);
    world.moving.query(this.widened, found);
    if (this.meetsCharacters) {
      this.widened.surround(searched, this.characterMargin);
      world.characters.query(this.widened, found);
    }
    for (let i = 0; i < found.length; i++) this.add(found.at(i), before);
    found.clear();
  }

  private findSearchBounds(): void {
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

  /** Shapes from this search are sorted after the `before` of earlier ones. */
  private add(source: Shape, before: number): void {
    const { data, shapes } = this;
    const { collider } = source;
    if (collider === data.collider) return;
    for (let i = 0; i < before; i++) if (shapes[i].source === source) return;
    const role = this.roleOf(data, source);
    if (role === Role.Filtered) return;

    if (this.count === shapes.length) shapes.push(new NearbyShape());
    const shape = shapes[this.count];
    let index = this.count++;
    for (; index > before && compareShapes(shapes[index - 1].source, source) > 0; index--)
      shapes[index] = shapes[index - 1];
    shapes[index] = shape;

    shape.redraw(source, this.origin, this.up);
    shape.role = role;
    shape.isDynamic = !collider.body.isStatic;
    this.hasDynamic ||= shape.isDynamic;
    shape.isLevel = !shape.isDynamic && !characterOf(collider);
    findMotion(this, shape);
  }
}
