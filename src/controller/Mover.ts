import { asFractions } from '../geometry/Convex.js';
import { Vec } from '../geometry/Vector.js';
import type { World } from '../world/World.js';
import type { CharacterData } from './CharacterData.js';
import { ContactSet } from './collide/ContactSet.js';
import { Surroundings } from './collide/Surroundings.js';
import { Footing, GroundKind } from './ground/Footing.js';
import type { CharacterSettings } from './options.js';

/**
 * The working copy of one character, which all those of an engine use in turn. It is in the character's
 * frame (see `Surroundings`), and its place, velocity and ground reach the character only at `store`.
 */
export class Mover {
  data!: CharacterData;
  settings!: CharacterSettings;
  readonly around: Surroundings;
  /** What its latest slide ran into. */
  readonly contacts = new ContactSet();

  /** Where its centre is. */
  readonly at = new Vec();
  readonly velocity = new Vec();
  /** The velocity of the last point underfoot. */
  readonly carry = new Vec();
  /** How much further a tween has carried it in this step than that velocity would. */
  readonly surplus = new Vec();
  readonly ground = new Footing();
  /** Whether ground over the slope limit holds it. */
  holdsSteep = false;
  readonly trail = new Trail();

  constructor(readonly world: World) {
    this.around = new Surroundings(world);
  }

  /** Whether it is moving along its up. From above, that is not the same as gaining elevation. */
  get isAscending(): boolean {
    return this.velocity.y > 0;
  }

  /** Whether ground in the plane of the world bears it. From above, none does. */
  get isStanding(): boolean {
    return this.ground.isTouched && this.ground.kind !== GroundKind.Floor && !this.isAscending;
  }

  /** Takes up a character, for the step that `around` is set to. */
  load(data: CharacterData): void {
    const { around, ground } = this;
    this.data = data;
    this.settings = data.settings;
    around.enterFrameOf(data);
    this.at.clear();
    this.trail.clear();
    this.holdsSteep = false;
    this.velocity.set(data.speedRight, data.speedUp);
    this.carry.set(data.carryX, data.carryY);
    this.carry.swapFrame(around.up);
    ground.kind = data.groundKind;
    ground.distance = data.groundDistance;
    ground.order = data.groundOrder;
    ground.pointX = data.groundX;
    ground.pointY = data.groundY;
    ground.normalX = data.groundNormalX;
    ground.normalY = data.groundNormalY;
    ground.lean = data.groundLean;
  }

  /** Takes up a character between steps, with the shapes that it touches. */
  lookAround(data: CharacterData): void {
    this.around.freeze();
    this.load(data);
    this.around.cover(this.at);
  }

  /** Writes the result back to the character. */
  store(): void {
    const { data, around, at, carry, ground } = this;
    const { origin, up } = around;
    data.x = origin.x + (at.y * up.x - at.x * up.y);
    data.y = origin.y + (at.x * up.x + at.y * up.y);
    data.speedRight = this.velocity.x;
    data.speedUp = this.velocity.y;
    data.carryX = carry.y * up.x - carry.x * up.y;
    data.carryY = carry.x * up.x + carry.y * up.y;
    data.groundKind = ground.kind;
    data.groundDistance = ground.distance;
    data.groundOrder = ground.order;
    data.groundX = ground.isFound ? ground.pointX - at.x : 0;
    data.groundY = ground.isFound ? ground.pointY - at.y : 0;
    data.groundNormalX = ground.normalX;
    data.groundNormalY = ground.normalY;
    data.groundLean = ground.lean;
    data.groundCollider = around.find(ground.order)?.collider;
  }

  /** Lets go of everything, so that a destroyed character can be collected. */
  forget(): void {
    this.data = undefined as never;
    this.around.forget();
    this.contacts.forget();
  }
}

/** The corners of the path that a character took in one step, as x and y in turn. */
export class Trail {
  readonly points = asFractions([0]);
  length = 0;

  clear(): void {
    this.length = 0;
  }

  mark(at: Vec): void {
    this.points[this.length++] = at.x;
    this.points[this.length++] = at.y;
  }
}

/** Where a mover was, so that a move which is only being tried can be taken back. */
export class Checkpoint {
  readonly at = new Vec();
  readonly ground = new Footing();

  take({ at, ground }: Mover): void {
    this.at.copy(at);
    this.ground.copy(ground);
  }

  restore({ at, ground }: Mover): void {
    at.copy(this.at);
    ground.copy(this.ground);
  }
}
