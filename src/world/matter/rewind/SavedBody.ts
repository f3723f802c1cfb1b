import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { saveFields, undoAll, type Undo } from '../../../core/undo.js';
import type { Vector } from '../../../geometry/Vector.js';
import { changeKey, keyOf, type Key } from '../../keys.js';
import type { Surface } from '../../surfaces.js';
import { isPhasers } from '../copies.js';
import type { SolvedBody } from '../dynamicBodies.js';
import { SavedOutline } from './SavedOutline.js';

/** A body with the fields that Matter's types leave out, or call read-only. */
export type Body = { -readonly [Name in keyof SolvedBody]-?: SolvedBody[Name] } & {
  positionImpulse: Vector;
  constraintImpulse: Vector & { angle: number };
  sleepCounter: number;
  totalContacts: number;
  /** Its mass and so on, while it is static. */
  _original: unknown;
};

type PhaserBody = Body & {
  ignoreGravity: boolean;
  gravityScale: Vector;
  scale: Vector;
  wrapBounds: unknown;
  attractors: unknown[];
};

/** All of a body that a step reads or writes. */
export class SavedBody {
  readonly body: Body;
  private readonly numbers: number[];
  private readonly outline: SavedOutline | undefined;
  private readonly circleRadius: Body['circleRadius'];
  private readonly isStatic: boolean;
  private readonly isSensor: boolean;
  private readonly isSleeping: boolean;
  private readonly sleepCounter: number;
  private readonly sleepThreshold: number;
  private readonly original: unknown;
  private readonly filter: Matter.ICollisionFilter;
  private readonly category: number | undefined;
  private readonly mask: number | undefined;
  private readonly group: number | undefined;
  private readonly surface: Surface | undefined;
  private readonly key: Key | undefined;
  private readonly parent: Matter.Body;
  /** But for the first, which is the body itself. */
  private readonly parts: readonly SavedBody[];
  private readonly undoPhasers: Undo | undefined;

  /** A character works out its own vertices and axes, so its body is mostly saved without them. */
  constructor(given: Matter.Body, withOutline = true) {
    const body = (this.body = given as Body);
    // Without the copy, V8 sees the tiles' arrays last for good, and makes all later ones in its slow, old heap.
    this.numbers = numbersOf(body).slice();
    this.outline = withOutline ? new SavedOutline(body) : undefined;
    this.circleRadius = body.circleRadius;
    this.isStatic = body.isStatic;
    this.isSensor = body.isSensor;
    this.isSleeping = body.isSleeping;
    this.sleepCounter = body.sleepCounter;
    this.sleepThreshold = body.sleepThreshold;
    this.original = body._original;
    this.filter = body.collisionFilter;
    this.category = this.filter.category;
    this.mask = this.filter.mask;
    this.group = this.filter.group;
    this.surface = body.plugin.characterSurface;
    this.key = keyOf(body);
    this.parent = body.parent;
    this.parts = body.parts.length > 1 ? body.parts.slice(1).map((part) => new SavedBody(part)) : none;
    this.undoPhasers = isPhasers(body) ? savePhasers(body as PhaserBody) : undefined;
  }

  restore(): void {
    const { body, filter, parts } = this;
    setNumbers(body, this.numbers);
    this.outline?.restore(body);
    body.circleRadius = this.circleRadius;
    body.isStatic = this.isStatic;
    body.isSensor = this.isSensor;
    body.isSleeping = this.isSleeping;
    body.sleepCounter = this.sleepCounter;
    body.sleepThreshold = this.sleepThreshold;
    body._original = this.original;
    body.collisionFilter = filter;
    // A game may have frozen a filter that it shares among bodies.
    if (filter.category !== this.category) filter.category = this.category;
    if (filter.mask !== this.mask) filter.mask = this.mask;
    if (filter.group !== this.group) filter.group = this.group;
    if (body.plugin.characterSurface !== this.surface) body.plugin.characterSurface = this.surface;
    changeKey(body, this.key);
    body.parent = this.parent;
    if (parts.length > 0 || body.parts.length > 1) this.restoreParts();
    this.undoPhasers?.();
  }

  private restoreParts(): void {
    const { body, parts } = this;
    body.parts.length = 1;
    for (const part of parts) {
      part.restore();
      body.parts.push(part.body);
    }
  }
}

// prettier-ignore
function numbersOf(body: Body): number[] {
  const { position, positionPrev, velocity, force, positionImpulse, constraintImpulse, bounds: { min, max } } = body;
  return [
    position.x, position.y, body.angle, positionPrev.x, positionPrev.y, body.anglePrev,
    velocity.x, velocity.y, body.angularVelocity, body.speed, body.angularSpeed, body.motion,
    force.x, force.y, body.torque, body.deltaTime, positionImpulse.x, positionImpulse.y,
    constraintImpulse.x, constraintImpulse.y, constraintImpulse.angle, min.x, min.y, max.x, max.y,
    body.totalContacts, body.friction, body.restitution, body.frictionStatic, body.frictionAir, body.slop,
    body.timeScale, body.area, body.density, body.mass, body.inverseMass, body.inertia, body.inverseInertia,
  ];
}

// prettier-ignore
function setNumbers(body: Body, numbers: number[]): void {
  const { position, positionPrev, velocity, force, positionImpulse, constraintImpulse, bounds: { min, max } } = body;
  position.x = numbers[0];
  position.y = numbers[1];
  body.angle = numbers[2];
  positionPrev.x = numbers[3];
  positionPrev.y = numbers[4];
  body.anglePrev = numbers[5];
  velocity.x = numbers[6];
  velocity.y = numbers[7];
  body.angularVelocity = numbers[8];
  body.speed = numbers[9];
  body.angularSpeed = numbers[10];
  body.motion = numbers[11];
  force.x = numbers[12];
  force.y = numbers[13];
  body.torque = numbers[14];
  body.deltaTime = numbers[15];
  positionImpulse.x = numbers[16];
  positionImpulse.y = numbers[17];
  constraintImpulse.x = numbers[18];
  constraintImpulse.y = numbers[19];
  constraintImpulse.angle = numbers[20];
  min.x = numbers[21];
  min.y = numbers[22];
  max.x = numbers[23];
  max.y = numbers[24];
  body.totalContacts = numbers[25];
  body.friction = numbers[26];
  body.restitution = numbers[27];
  body.frictionStatic = numbers[28];
  body.frictionAir = numbers[29];
  body.slop = numbers[30];
  body.timeScale = numbers[31];
  body.area = numbers[32];
  body.density = numbers[33];
  body.mass = numbers[34];
  body.inverseMass = numbers[35];
  body.inertia = numbers[36];
  body.inverseInertia = numbers[37];
}

/** What Phaser's copy of Matter adds to a body. */
function savePhasers(body: PhaserBody): Undo {
  const attractors = [...body.attractors];
  return undoAll([
    saveFields(body, ['ignoreGravity', 'gravityScale', 'wrapBounds']),
    () => (body.attractors = [...attractors]),
    saveFields(body.gravityScale, ['x', 'y']),
    saveFields(body.scale, ['x', 'y']),
  ]);
}
