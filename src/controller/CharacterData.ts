import type Matter from 'matter-js';
import type { Emitter } from '../core/Emitter.js';
import { packed } from '../core/packed.js';
import { undoAll, saveFields, type Undo } from '../core/undo.js';
import { List } from '../geometry/List.js';
import type { RoundedBox } from '../geometry/RoundedBox.js';
import { TOUCH } from '../geometry/tolerances.js';
import { vector, type Vector } from '../geometry/Vector.js';
import type { Collider } from '../world/Collider.js';
import type { PendingForces } from '../world/matter/dynamicBodies.js';
import type { PoseHistory } from '../world/PoseHistory.js';
import { NO_SHAPE } from '../world/Shape.js';
import { Region } from '../world/StillGrid.js';
import type { World } from '../world/World.js';
import { CharacterCollider } from './CharacterCollider.js';
import { GroundKind } from './ground/Footing.js';
import type { Riding } from './interact/carry/attachment.js';
import type { Touch } from './interact/events/contacts.js';
import type { ContactEndEvent, ContactEvent, CrushEvent, TriggerEvent } from './interact/events/reports.js';
import type { Visit } from './interact/events/visits.js';
import type { Ties } from './interact/forces/Ties.js';
import type { CharacterSettings } from './options.js';
import type { Sleep } from './sleep.js';

/** A character's numbers, which are also its snapshot. "Its frame" has x to its right and y along its up. */
const PackedNumbers = /* @__PURE__ */ packed({
  time: 0,
  x: 0,
  y: 0,
  upX: 0,
  upY: -1,
  heading: 0,
  /** Its own velocity, in its frame. On the ground, `speedRight` is along the surface. */
  speedRight: 0,
  speedUp: 0,
  /** The velocity of the last point underfoot, in the world's axes. */
  carryX: 0,
  carryY: 0,
  /** The third axis of top-down view. */
  elevation: 0,
  elevationSpeed: 0,

  // Commands. Each holds until it is replaced or cleared. An instant rate is the largest finite number.
  wantedRight: 0,
  wantedForward: 0,
  acceleration: 0,
  /** From above: whether forward is the world's +x, whatever the heading. */
  ignoresHeading: false as boolean,
  wantedVertical: 0,
  verticalAcceleration: 0,
  wantedHeading: 0,
  turnSpeed: 0,
  clamping: false as boolean,
  slopeLimited: true as boolean,

  // Its `Footing`, in its frame and measured from its centre.
  groundKind: GroundKind.None as GroundKind,
  groundDistance: 0,
  groundOrder: NO_SHAPE as number,
  groundX: 0,
  groundY: 0,
  groundNormalX: 0,
  groundNormalY: 0,
  groundLean: 0,

  /** How far its last step took it, and all its steps together. Teleports do not count. */
  travelX: 0,
  travelY: 0,
  odometerX: 0,
  odometerY: 0,
  /** Its whole velocity in the world, as its body shows it to Matter. */
  worldSpeedX: 0,
  worldSpeedY: 0,
  /** What forces and constraints add to its velocity in its next step, in the world's axes. */
  kickX: 0,
  kickY: 0,
  /** Whether it is pushable, and a constraint was on it in the engine's last step. */
  isTethered: false as boolean,
  /** How far it is from where those constraints take it to be. */
  slipX: 0,
  slipY: 0,
  /** If it is pushable: the normal, in the world, of a wall that stopped it in its last step. */
  wallX: 0,
  wallY: 0,
  /** How hard it presses on dynamic ground. */
  weight: 0,
  /** Whether something kept it from going where it was carried, in its last step. */
  wasHeldBack: false as boolean,
  /** Until its first step, the level may still be being built round it. */
  isNew: true as boolean,
  /** The `order` of the one-way shape that it is dropping through. */
  droppingThrough: NO_SHAPE as number,
  /** While it is crushed: the `order` of the shape that began it, and the way that presses in the world. */
  crushedBy: NO_SHAPE as number,
  pressureX: 0,
  pressureY: 0,
  /** Its up when it was last fitted into the world. */
  fittedUpX: 0,
  fittedUpY: -1,
  /** The odometer of the character that it stands on, as it read at this one's last step. */
  mountOdometerX: 0,
  mountOdometerY: 0,
  width: 0,
  height: 0,
});

const EMITTERS = ['onContact', 'onContactEnd', 'onTrigger', 'onTriggerExit', 'onCrush'] as const;

/** All that one character is from one step to the next. */
export class CharacterData extends PackedNumbers {
  box: RoundedBox;
  readonly collider: CharacterCollider;
  /** Undefined in the air, and on the bare floor of a top-down world. */
  groundCollider: Collider | undefined = undefined;
  /** Made when a body first moves under it, or it is first attached to one. */
  riding: Riding | undefined = undefined;
  /** Made when it first holds a body, or has one pinned or forced against it. */
  ties: Ties | undefined = undefined;
  readonly touching = new List<Touch>();
  readonly visits = new List<Visit>();
  /** Its machine's, if it has one. */
  tuning: { readonly platformInheritance: number } | undefined = undefined;

  /** Its agent's, if it has one: called as each of its steps begins, with the static bodies that have moved. */
  watcher: ((moved: List<Collider>, dt: number) => void) | undefined = undefined;

  /** The number of the system's step in which it last moved. */
  steppedAt = 0;
  /** The world's look at which it was put in place. Motion seen by then happened without it. */
  placedAt = 0;
  /** The world's `levelRevision` at that time. */
  placedInLevel = 0;
  region = new Region();
  sleep: Sleep | undefined = undefined;
  /** If it is stepped by hand: the forces that the engine has yet to act on, and the engine's step when they were applied. */
  readonly forces: PendingForces | undefined;
  pushedAt = 0;
  /** The furthest that its clock has gone before being set back. */
  rerunUntil = -Infinity;

  isDestroyed = false;
  /** Gives back the listeners that it had when it was destroyed, if a snapshot of the world may bring it back. */
  undoDestroy: Undo | undefined = undefined;

  // Each is made when the first listener is added.
  onContact: Emitter<[ContactEvent]> | undefined = undefined;
  onContactEnd: Emitter<[ContactEndEvent]> | undefined = undefined;
  onTrigger: Emitter<[TriggerEvent]> | undefined = undefined;
  onTriggerExit: Emitter<[TriggerEvent]> | undefined = undefined;
  onCrush: Emitter<[CrushEvent]> | undefined = undefined;

  constructor(
    readonly settings: CharacterSettings,
    readonly history: PoseHistory,
    world: World,
    filter: Matter.ICollisionFilter,
    serial: number,
  ) {
    super();
    this.width = settings.width;
    this.height = settings.height;
    this.box = settings.box;
    this.forces = settings.autoStep ? undefined : new Map();
    this.collider = new CharacterCollider(this, world, filter, serial);
  }

  get isRising(): boolean {
    return this.settings.rules.verticalSpeedOf(this) > 0;
  }

  get touchesGround(): boolean {
    return this.groundKind !== GroundKind.None && this.groundDistance <= TOUCH;
  }

  get isCrushed(): boolean {
    return this.crushedBy !== NO_SHAPE;
  }

  /** Whether anything but its commands will change its velocity. */
  get isKicked(): boolean {
    return this.settings.pushable && (this.isTethered || this.kickX !== 0 || this.kickY !== 0);
  }

  get hasTurned(): boolean {
    return this.upX !== this.fittedUpX || this.upY !== this.fittedUpY;
  }

  /** A direction of its frame in the world, or one of the world in its frame. */
  swapFrame(x: number, y: number): Vector {
    return vector(y * this.upX - x * this.upY, x * this.upX + y * this.upY);
  }

  clearCommands(): void {
    this.wantedRight = this.wantedForward = this.acceleration = 0;
    this.ignoresHeading = false;
    this.wantedVertical = this.verticalAcceleration = 0;
    this.wantedHeading = this.turnSpeed = 0;
  }

  loseGround(): void {
    this.groundKind = GroundKind.None;
    this.groundDistance = 0;
    this.groundOrder = NO_SHAPE;
    this.groundCollider = undefined;
  }

  /** Its clock is being set back from this time. */
  noteRewind(time: number): void {
    this.rerunUntil = Math.max(this.rerunUntil, time);
  }

  saveListeners(): Undo {
    return undoAll([
      saveFields<CharacterData>(this, EMITTERS),
      ...EMITTERS.flatMap((name) => this[name]?.save() ?? []),
    ]);
  }

  /** Lets go of everything in the world and in the game. */
  release(): void {
    this.loseGround();
    this.region = new Region();
    this.sleep = this.riding = this.ties = undefined;
    this.forces?.clear();
    for (const name of EMITTERS) this[name]?.clear();
  }
}
