// What forces, constraints and `Body.setVelocity` do to a character's velocity.
import { fail } from '../../../core/errors.js';
import { NEGLIGIBLE } from '../../../geometry/tolerances.js';
import { Vec, type Vector } from '../../../geometry/Vector.js';
import { takeForce } from '../../../world/matter/dynamicBodies.js';
import type { CharacterData } from '../../CharacterData.js';
import type { Mover } from '../../Mover.js';
import type { Outbox } from '../events/reports.js';

const before = /* @__PURE__ */ new Vec();

/** Takes on a velocity that the game has set on the body, and undoes what else it has done to it. */
export function heedBody(data: CharacterData, outbox: Outbox): void {
  const { inMatter, body } = data.collider;
  const { isDisplaced } = inMatter;
  const given = body.isStatic ? inMatter.readVelocity() : undefined;
  if (!isDisplaced && !given) return;
  if (!body.isStatic) outbox.post(refuseDynamic);
  else if (given && Number.isFinite(given.x + given.y)) adopt(data, given);
  else if (given) outbox.post(refuseVelocity);
  if (isDisplaced) inMatter.repair();
  else inMatter.move();
}

/** Turns the force on a pushable character's body, acting for `dt`, into a kick in its next step. */
export function heedForce(data: CharacterData, dt: number, outbox: Outbox): void {
  const { x, y } = takeForce(data.collider.body);
  if (!Number.isFinite(x + y)) return outbox.post(refuseForce);
  data.kickX += (x * dt) / data.settings.mass;
  data.kickY += (y * dt) / data.settings.mass;
}

/** Integrates the commands together with the kick, so that braking holds against a force that is weaker. */
export function accelerateWithKick(mover: Mover, wish: Vec): void {
  const { data, velocity, around, settings } = mover;
  const kick = data.swapFrame(data.kickX, data.kickY);
  if (mover.isStanding) turnToGround(kick, mover.ground.lean);
  const { speedUp } = data;
  before.copy(velocity);
  velocity.set(velocity.x + kick.x, velocity.y + kick.y);
  // Clamping lets go of a character that is rising.
  data.speedUp = velocity.y;
  settings.rules.accelerate(mover, wish);
  data.speedUp = speedUp;
  // On a constraint it must be integrated as Matter's bodies are, by its final velocity.
  if (data.isTethered) before.copy(velocity);
  wish.set(((before.x + velocity.x) / 2) * around.dt, ((before.y + velocity.y) / 2) * around.dt);
}

/** On the ground, velocity is measured along the surface and away from it. */
function turnToGround(kick: Vector, lean: number): void {
  const level = Math.sqrt(1 - lean * lean);
  [kick.x, kick.y] = [kick.x * level - kick.y * lean, kick.x * lean + kick.y * level];
}

/** Games set one axis, and hand the other back as they read it. That one stays as it is. */
function adopt(data: CharacterData, given: Vector): void {
  const change = data.swapFrame(given.x - data.worldSpeedX, given.y - data.worldSpeedY);
  const own = data.swapFrame(given.x - data.carryX, given.y - data.carryY);
  if (Math.abs(change.x) > NEGLIGIBLE) data.speedRight = own.x;
  if (Math.abs(change.y) > NEGLIGIBLE) data.speedUp = Math.abs(own.y) > NEGLIGIBLE ? own.y : 0;
  data.worldSpeedX = given.x;
  data.worldSpeedY = given.y;
}

function refuseDynamic(): never {
  fail("make a character's body dynamic", 'its controller moves it', 'Give that the option pushable.');
}

function refuseVelocity(): never {
  fail(
    "set the velocity of a character's body",
    'it is not finite',
    'Give Body.setVelocity an { x, y } of numbers.',
  );
}

function refuseForce(): never {
  fail(
    "apply a force to a character's body",
    'it is not finite',
    'Give Body.applyForce an { x, y } of numbers.',
  );
}
