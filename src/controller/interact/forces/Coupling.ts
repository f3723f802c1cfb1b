import type Matter from 'matter-js';
import { HEAD_ON } from '../../../geometry/tolerances.js';
import { lengthOf, Vec, type Vector } from '../../../geometry/Vector.js';
import { allConstraints, pinnedTo, type PointMass } from '../../../world/matter/constraints.js';
import { isCharacterBody } from '../../../world/matter/copies.js';
import { stepLengthOf } from '../../../world/matter/dynamicBodies.js';
import { exemptPairs, type PairTest } from '../../../world/matter/exemptions.js';
import { surfaceOf } from '../../../world/surfaces.js';
import type { World } from '../../../world/World.js';
import { characterOf } from '../../CharacterCollider.js';
import type { CharacterData } from '../../CharacterData.js';
import type { Mover } from '../../Mover.js';
import { isCarriedBy } from '../carry/attachment.js';
import type { Outbox } from '../events/reports.js';
import { keepHeldInPlace } from './hold.js';
import { heedBody, heedForce } from './kicks.js';
import { pointMassFor } from './tether.js';
import { Ties } from './Ties.js';

/** How the characters of one engine take part in Matter's solver. */
export class Coupling {
  /** Those that are pushable or have ties. A crowd of others costs nothing here. */
  readonly coupled = new Set<CharacterData>();
  // Only while Matter solves.
  private readonly pointMasses = new Map<CharacterData, PointMass>();
  private readonly shownAsWalls = new Map<CharacterData, Vec>();

  private readonly world: World;

  constructor(
    private readonly mover: Mover,
    private readonly outbox: Outbox,
  ) {
    this.world = mover.world;
  }

  /** Matter has moved its bodies, and will now solve constraints and find pairs. */
  readonly beforeSolve = (): void => {
    const { world, coupled } = this;
    // A listener that threw may have cut the last step short.
    this.afterSolve();
    const dt = stepLengthOf(world.engine);
    const constraints = allConstraints(world.engine);
    this.findPinned(constraints);
    for (const data of coupled) {
      if (data.ties?.isEmpty) data.ties = undefined;
      if (data.ties) keepHeldInPlace(world, data.ties);
      if (data.settings.pushable && data.collider.present && dt > 0) this.couple(data, constraints, dt);
      if (!data.ties && !data.settings.pushable) coupled.delete(data);
    }
    this.preparePairs();
  };

  /** Decides about each pair that Matter has. Call it again when there are new ones. */
  preparePairs(): void {
    exemptPairs(this.world.engine, this.prepare);
  }

  afterSolve(): void {
    const { pointMasses, shownAsWalls, outbox } = this;
    if (pointMasses.size + shownAsWalls.size === 0) return;
    for (const [data, pointMass] of pointMasses) {
      const { x, y } = pointMass.withdraw(data.settings.maxCarrySpeed);
      data.kickX += x;
      data.kickY += y;
    }
    for (const data of shownAsWalls.keys()) {
      heedBody(data, outbox);
      data.collider.inMatter.move();
    }
    pointMasses.clear();
    shownAsWalls.clear();
  }

  /** For a character that is destroyed, which may be while Matter solves. */
  remove(data: CharacterData): void {
    this.pointMasses.get(data)?.withdraw(0);
    for (const each of [this.coupled, this.pointMasses, this.shownAsWalls]) each.delete(data);
  }

  private findPinned(constraints: readonly Matter.Constraint[]): void {
    const { bodies } = this.world;
    for (const { ties } of this.coupled) if (ties) ties.pinned = [];
    for (const { bodyA, bodyB } of constraints) {
      for (const body of [bodyA, bodyB]) {
        const data = body && isCharacterBody(body) && characterOf(bodies.colliderOf(body));
        if (!data) continue;
        bodies.read();
        const pinned = pinnedTo(constraints, body, lengthOf(data.box.halfWidth, data.box.halfHeight));
        if (pinned.length === 0) continue;
        (data.ties ??= new Ties()).pinned = pinned.flatMap((other) => bodies.colliderOf(other) ?? []);
        this.coupled.add(data);
      }
    }
  }

  private couple(data: CharacterData, constraints: readonly Matter.Constraint[], dt: number): void {
    const { body } = data.collider;
    heedBody(data, this.outbox);
    heedForce(data, dt, this.outbox);
    const own = constraints.filter(({ bodyA, bodyB }) => bodyA === body || bodyB === body);
    data.isTethered = own.length > 0;
    if (data.isTethered) this.pointMasses.set(data, pointMassFor(this.mover, data, own, dt));
  }

  private readonly prepare: PairTest = (body, other, normal) => {
    const data = characterOf(this.world.bodies.colliderOf(body));
    if (!data) return false;
    if (this.passes(data, other, normal)) return true;
    this.showAsWall(data, normal);
    return false;
  };

  /**
   * To Matter a character is immovable, so it would pin down a seesaw underfoot, shove aside what the character
   * goes through or over, and stop a boulder dead. Of a pushable one's pairs, that is right only for a load.
   */
  private passes(data: CharacterData, other: Matter.Body, normal: Vector): boolean {
    const { settings, ties } = data;
    const surface = surfaceOf(other);
    const collider = this.world.bodies.colliderOf(other);
    if (isCarriedBy(data, collider) || surface.oneWay || settings.rules.isFloor(data, surface)) return true;
    if (ties?.includes(collider)) return true;
    return settings.pushable && !isLoad(data, normal);
  }

  /** The solver sees its velocity, less its own advance on the body: only `pushForce` may give that. */
  private showAsWall(data: CharacterData, normal: Vector): void {
    const dt = stepLengthOf(this.world.engine);
    if (!(dt > 0)) return;
    heedBody(data, this.outbox);
    const { worldSpeedX, worldSpeedY } = data;
    // The level carries it whatever is in the way, but loose ground or a flight would give.
    const isOnLevel = data.touchesGround && data.groundCollider?.body.isStatic;
    const [carryX, carryY] = isOnLevel ? [data.carryX, data.carryY] : [0, 0];
    const own = this.shownAsWalls.get(data) ?? new Vec(worldSpeedX - carryX, worldSpeedY - carryY);
    const advance = isLoad(data, normal) ? 0 : Math.max(-(own.x * normal.x + own.y * normal.y), 0);
    own.set(own.x + normal.x * advance, own.y + normal.y * advance);
    this.shownAsWalls.set(data, own);
    data.collider.inMatter.showToSolver({ x: own.x + carryX, y: own.y + carryY }, 1 / dt);
  }
}

/** Whether a body that presses this way, in the world, only bears a standing character down. */
function isLoad(data: CharacterData, normal: Vector): boolean {
  return (
    data.settings.rules.isUpright &&
    data.touchesGround &&
    !data.isRising &&
    data.swapFrame(normal.x, normal.y).y < -HEAD_ON
  );
}
