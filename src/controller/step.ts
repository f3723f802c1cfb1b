import { none } from '../core/none.js';
import { Vec } from '../geometry/Vector.js';
import { rotate } from './accelerate.js';
import { characterOf } from './CharacterCollider.js';
import type { CharacterData } from './CharacterData.js';
import { GroundKind } from './ground/Footing.js';
import { finishDrop } from './ground/oneWay.js';
import { finishBlows, takeBlows } from './interact/forces/blows.js';
import { board, ride, takeOff } from './interact/carry/carry.js';
import { crush, relieve } from './interact/crush.js';
import type { Encounters } from './interact/events/Encounters.js';
import type { Outbox } from './interact/events/reports.js';
import { accelerateWithKick } from './interact/forces/kicks.js';
import { bearLoads, shoulderLoads } from './interact/forces/loads.js';
import { updateParting } from './interact/forces/parting.js';
import { affectBodies } from './interact/forces/push.js';
import { fitIntoWorld } from './interact/shove.js';
import { noteSlip } from './interact/forces/tether.js';
import { weigh } from './interact/forces/weight.js';
import { findHop, findWholeVelocity } from './interact/forces/wholeVelocity.js';
import type { Mover } from './Mover.js';

/** How far the ground carries the character in this step, and how far its commands take it. */
const carried = /* @__PURE__ */ new Vec();
const wish = /* @__PURE__ */ new Vec();
/** Its whole velocity, before anything stopped it. */
const approach = /* @__PURE__ */ new Vec();
/** And as it ends the step. */
const whole = /* @__PURE__ */ new Vec();
/** The wish, before anything changed it. */
const planned = /* @__PURE__ */ new Vec();
const hop = /* @__PURE__ */ new Vec();
const from = /* @__PURE__ */ new Vec();
const sweep = /* @__PURE__ */ new Vec();

/** One step of one character. */
export function step(mover: Mover, data: CharacterData, encounters: Encounters, outbox: Outbox): void {
  const { rules, pushable } = data.settings;
  const { around, at, trail, velocity, carry } = mover;
  const stood = data.touchesGround && !data.isRising;
  const leaps = data.touchesGround && data.isRising;
  mover.load(data);
  const lift = carry.y;

  ride(mover, carried);
  rotate(mover);
  if (data.isKicked) accelerateWithKick(mover, wish);
  else rules.accelerate(mover, wish);
  if (leaps) takeOff(mover, carried, wish);
  approach.set(velocity.x + carry.x, velocity.y + carry.y);
  planned.copy(wish);
  lookAhead(mover);

  trail.mark(at);
  const press = fitIntoWorld(mover, carried);
  findHop(mover, carried, hop);
  if (press) crush(mover, press, wish, outbox);
  else relieve(mover, outbox);
  trail.mark(at);
  const loads = around.hasDynamic ? shoulderLoads(mover) : none;
  const blows = pushable ? takeBlows(mover, wish) : undefined;
  rules.move(mover, wish);
  trail.mark(at);
  if (blows) finishBlows(mover, blows);

  board(mover, stood);
  finishDrop(mover);
  if (pushable) noteSlip(mover, carried, planned);
  findWholeVelocity(mover, hop, whole);
  if (loads.length > 0) bearLoads(mover, loads, whole);
  commit(mover);

  encounters.update(mover, approach);
  if (around.hasDynamic) affectBodies(mover, approach, outbox);
  weigh(mover, stood ? (lift - carry.y) / around.dt : Infinity);
  if (around.hasDynamic || data.ties) updateParting(mover, carried, outbox);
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
  data.worldSpeedX = whole.y * data.upX - whole.x * data.upY;
  data.worldSpeedY = whole.x * data.upX + whole.y * data.upY;
  data.kickX = data.kickY = 0;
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
