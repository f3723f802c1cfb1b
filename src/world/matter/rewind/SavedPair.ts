import type Matter from 'matter-js';
import type { Pair } from '../pairs.js';

/** A pair of bodies in contact, with the impulses from which the solver starts its next step. */
export class SavedPair {
  readonly pair: Pair;
  private readonly collision: Pair['collision'];
  private readonly numbers: number[];
  private readonly isActive: boolean;
  private readonly isSensor: boolean;
  private readonly contactCount: number;
  private readonly supportCount: number;
  // Matter swaps the two contacts, to keep each with its vertex.
  private readonly contactA: Matter.Contact;
  private readonly contactB: Matter.Contact;
  private readonly vertexA: Matter.Vertex;
  private readonly vertexB: Matter.Vertex;
  private readonly supportA: Matter.Vector;
  private readonly supportB: Matter.Vector;

  constructor(given: Matter.Pair) {
    const pair = (this.pair = given as Pair);
    const { collision, contacts } = pair;
    this.collision = collision;
    this.numbers = numbersOf(pair);
    this.isActive = pair.isActive;
    this.isSensor = pair.isSensor;
    this.contactCount = pair.contactCount;
    this.supportCount = collision.supportCount;
    this.contactA = contacts[0];
    this.contactB = contacts[1];
    this.vertexA = contacts[0].vertex;
    this.vertexB = contacts[1].vertex;
    this.supportA = collision.supports[0];
    this.supportB = collision.supports[1];
  }

  restore(): void {
    const { pair, collision } = this;
    pair.collision = collision;
    pair.isActive = this.isActive;
    pair.isSensor = this.isSensor;
    pair.contactCount = this.contactCount;
    collision.supportCount = this.supportCount;
    pair.contacts[0] = this.contactA;
    pair.contacts[1] = this.contactB;
    this.contactA.vertex = this.vertexA;
    this.contactB.vertex = this.vertexB;
    collision.supports[0] = this.supportA;
    collision.supports[1] = this.supportB;
    setNumbers(pair, this.numbers);
  }
}

// prettier-ignore
function numbersOf(pair: Pair): number[] {
  const { collision, collision: { normal, tangent, penetration }, contacts: { 0: a, 1: b } } = pair;
  return [
    pair.timeUpdated, pair.separation, pair.inverseMass, pair.friction, pair.frictionStatic, pair.restitution,
    pair.slop, a.normalImpulse, a.tangentImpulse, b.normalImpulse, b.tangentImpulse,
    collision.depth, normal.x, normal.y, tangent.x, tangent.y, penetration.x, penetration.y,
  ];
}

// prettier-ignore
function setNumbers(pair: Pair, numbers: number[]): void {
  const { collision, collision: { normal, tangent, penetration }, contacts: { 0: a, 1: b } } = pair;
  pair.timeUpdated = numbers[0];
  pair.separation = numbers[1];
  pair.inverseMass = numbers[2];
  pair.friction = numbers[3];
  pair.frictionStatic = numbers[4];
  pair.restitution = numbers[5];
  pair.slop = numbers[6];
  a.normalImpulse = numbers[7];
  a.tangentImpulse = numbers[8];
  b.normalImpulse = numbers[9];
  b.tangentImpulse = numbers[10];
  collision.depth = numbers[11];
  normal.x = numbers[12];
  normal.y = numbers[13];
  tangent.x = numbers[14];
  tangent.y = numbers[15];
  penetration.x = numbers[16];
  penetration.y = numbers[17];
}
