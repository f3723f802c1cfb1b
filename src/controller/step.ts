import { Vec } from '../geometry/Vector.js';
import { rotate } from './accelerate.js';
import { characterOf } from './CharacterCollider.js';
import type { CharacterData } from './CharacterData.js';
import { GroundKind } from './ground/Footing.js';
import { finishDrop } from './ground/oneWay.js';
import { board, ride, takeOff } from './interact/carry.js';
import { crush, relieve } from './interact/crush.js';
import type { Encounters } from './interact/Encounters.js';
import type { Outbox } from './interact/events.js';
import { affectBodies } from './interact/push.js';
import { fitIntoWorld } from './interact/shove.js';
import type { Mover } from './Mover.js';

/** How far the ground carries the character in this step, and how far its commands take it. */
const carried = /* @__PURE__ */ new Vec();
const wish = /* @__PURE__ */ new Vec();
/** Its whole velocity, before anything stopped it. */
const approach = /* @__PURE__ */ new Vec();
const from = /* @__PURE__ */ new Vec();
const sweep = /* @__PURE__ */ new Vec();

/** One step of one character. */
export function step(mover: Mover, data: CharacterData, encounters: Encounters, outbox: Outbox): void {
  const { rules } = data.settings;
  const { at, trail, velocity, carry } = mover;
  const stood = data.touchesGround && !data.isRising;
  const leaps = data.touchesGround && data.isRising;
  mover.load(data);

  ride(mover, carried);
  rotate(mover);
  rules.accelerate(mover, wish);
  if (leaps) takeOff(mover, carried, wish);
  approach.set(velocity.x + carry.x, velocity.y + carry.y);
  lookAhead(mover);

  trail.mark(at);
  const press = fitIntoWorld(mover, carried);
  if (press) crush(mover, press, wish, outbox);
  else relieve(mover, outbox);
  trail.mark(at);
  rules.move(mover, wish);
  trail.mark(at);

  board(mover, stood);
  finishDrop(mover);
  commit(mover);

  encounters.update(mover, approach);
  affectBodies(mover, approach, outbox);
}

/** Gathers in one search what the step is likely to need: its path and, in the air, the ground below. */
function lookAhead({ settings, around, ground }: Mover): void {
  const rise = wish.y + carried.y;
  const staysDown = ground.kind === GroundKind.Floor || (ground.isTouched && wish.y <= 0);
  from.set(0, Math.max(rise, 0));
  sweep.set(wish.x + carried.x, Math.min(rise - (staysDown ? 0 : settings.stepHeight), 0) - from.y);
  around.characterMargin = Math.ceil(Math.abs(carried.x) + Math.abs(carried.y)) | 0;
  around.cover(from, sweep);
}

function commit(mover: Mover): void {
  const { data } = mover;
  const { x, y, hasTurned } = data;
  mover.store();
  data.isNew = false;
  data.fittedUpX = data.upX;
  data.fittedUpY = data.upY;
  data.odometerX += data.travelX = data.x - x;
  data.odometerY += data.travelY = data.y - y;
  noteMount(data);
  if (hasTurned) data.collider.turn();
  else data.collider.move();
}

/** From here on, a character underfoot carries this one by however far it goes. */
export function noteMount(data: CharacterData): void {
  const mount = characterOf(data.groundCollider);
  if (!mount) return;
  data.mountOdometerX = mount.odometerX;
  data.mountOdometerY = mount.odometerY;
}
