import type Matter from 'matter-js';
import {
  checkFinite,
  checkFunction,
  checkKeys,
  checkNotNegative,
  checkRate,
  checkSeconds,
  checkVector,
} from '../core/checks.js';
import { Emitter } from '../core/Emitter.js';
import { fail, refuse } from '../core/errors.js';
import { wrapAngle } from '../geometry/scalars.js';
import { EPSILON } from '../geometry/tolerances.js';
import { vector, type Vector } from '../geometry/Vector.js';
import { checkEngine } from '../world/matter/copies.js';
import type { AnyBody, AnyEngine, Bodies, Body } from '../world/matter/types.js';
import type { CharacterData } from './CharacterData.js';
import { systemOf, type CharacterSystem } from './CharacterSystem.js';
import { GroundKind } from './ground/Footing.js';
import { attach, detach } from './interact/carry/attachment.js';
import { findWall, listContacts } from './interact/events/contacts.js';
import type {
  Contact,
  ContactEndEvent,
  ContactEvent,
  CrushEvent,
  Ground,
  TriggerEvent,
} from './interact/events/reports.js';
import { checkNotHeld, release } from './interact/forces/hold.js';
import { listSensors } from './interact/events/sensors.js';
import type { Mover } from './Mover.js';
import { CharacterSettings, checkSize, filterIn, type ControllerOptions, type View } from './options.js';
import { dropThrough, setUp } from './placement.js';
import { fitsAt, fitsInPlace } from './resize.js';
import type { ControllerSnapshot } from './snapshot.js';

/** A size to try or to take. What is left out stays as it is. */
export interface Size {
  width?: number;
  height?: number;
}

/** An upright rounded box in a Matter world. It takes commands, and moves after each step of the engine. */
export class SuperCharacterController {
  readonly engine: Matter.Engine;
  /** Static and solid. Move it through the controller: a position set on it is overwritten. */
  readonly body: Body;
  /** Change it with `Resize`. */
  declare readonly width: number;
  /** Change it with `Resize`. */
  declare readonly height: number;
  /** At its present size. */
  declare readonly cornerRadius: number;
  declare readonly view: View;
  declare readonly slopeLimit: number;
  declare readonly stepHeight: number;

  private readonly data: CharacterData;
  private readonly system: CharacterSystem;

  // TypeScript refuses to set these. JavaScript must be told too, or it would seem to have worked.
  static {
    const define = (name: string, get: (data: CharacterData) => unknown, cure: string): void => {
      Object.defineProperty(this.prototype, name, {
        get(this: SuperCharacterController) {
          return get(this.data);
        },
        set: () => fail(`set ${name}`, 'it is read-only', cure),
      });
    };
    const anew = 'Give it as an option to a new controller.';
    define('width', (data) => data.width, 'Call Resize({ width }), which checks that there is room.');
    define('height', (data) => data.height, 'Call Resize({ height }), which checks that there is room.');
    define('cornerRadius', ({ settings, box }) => Math.min(settings.cornerRadius, box.inradius), anew);
    define('view', ({ settings }) => settings.view, anew);
    define('slopeLimit', ({ settings }) => settings.slopeLimit, anew);
    define('stepHeight', ({ settings }) => settings.stepHeight, anew);
  }

  constructor(engine: AnyEngine, options: ControllerOptions) {
    const doing = 'create a controller';
    checkEngine(doing, engine);
    const settings = new CharacterSettings(doing, options);
    const filter = filterIn(doing, options);
    this.engine = engine;
    this.system = systemOf(engine);
    this.data = this.system.add(settings, filter, options.position);
    this.body = this.data.collider.body;
  }

  /** The sum of the deltas that it has integrated, in seconds. */
  get time(): number {
    return this.data.time;
  }

  /** Its centre. Like every vector handed out, it is a copy. */
  get position(): Vector {
    return vector(this.data.x, this.data.y);
  }

  /** Relative to the point underfoot. On the ground it is the speed along the surface, times `GetRight()`. */
  get velocity(): Vector {
    const { data } = this;
    return data.swapFrame(data.speedRight, data.speedUp);
  }

  set velocity(velocity: Readonly<Vector>) {
    const data = this.alive('set velocity');
    checkVector('set velocity', 'velocity', velocity);
    const { x: right, y: up } = data.swapFrame(velocity.x, velocity.y);
    data.speedRight = right;
    // Under a tilted up, rounding alone must not count as leaving the ground.
    data.speedUp = Math.abs(up) < EPSILON ? 0 : up;
  }

  /** The speed along up; in top-down view, along `elevation`. Setting it above 0 lets go of the ground. */
  get verticalSpeed(): number {
    return this.data.settings.rules.verticalSpeedOf(this.data);
  }

  set verticalSpeed(speed: number) {
    const data = this.alive('set verticalSpeed');
    checkFinite('set verticalSpeed', 'verticalSpeed', speed);
    data.settings.rules.setVerticalSpeed(data, speed);
  }

  /** In top-down view, the height of the feet above the floor; setting it is a teleport. In side view, 0. */
  get elevation(): number {
    return this.data.elevation;
  }

  set elevation(height: number) {
    const data = this.alive('set elevation');
    checkNotNegative('set elevation', 'elevation', height);
    if (height === data.elevation) return;
    if (data.settings.rules.isUpright) refuse('set elevation', 'elevation', '0 in side view', height);
    data.elevation = height;
    this.system.teleport(data, this.position);
  }

  /** In (-π, π]. Side view: 0 faces `GetRight()` and π away from it. Top-down: the angle in the plane. */
  get heading(): number {
    return this.data.heading;
  }

  set heading(angle: number) {
    const data = this.alive('set heading');
    checkFinite('set heading', 'heading', angle);
    data.heading = wrapAngle(angle);
  }

  /** Any direction, on any step. The velocity follows a gradual turn, as round a planet, but not a flip. */
  get up(): Vector {
    return vector(this.data.upX, this.data.upY);
  }

  set up(up: Readonly<Vector>) {
    setUp(this.alive('set up'), up);
  }

  /** The walkable ground that it touches, or that is within `stepHeight` below it. */
  get ground(): Ground | undefined {
    const data = this.placed('read ground');
    if (data.groundKind === GroundKind.None || data.groundKind === GroundKind.Steep) return undefined;
    const offset = data.swapFrame(data.groundX, data.groundY);
    return {
      body: data.groundCollider?.body,
      point: vector(data.x + offset.x, data.y + offset.y),
      normal: data.swapFrame(data.groundNormalX, data.groundNormalY),
      distance: data.groundDistance,
    };
  }

  /** Everything that it touches now. */
  get contacts(): Contact[] {
    return listContacts(this.lookAround('read contacts'));
  }

  /** The sensors that it is in. */
  get sensors(): Bodies {
    return listSensors(this.placed('read sensors'));
  }

  /** The contact beside it that it can neither stand on nor step up, if any. */
  get wall(): Contact | undefined {
    return findWall(this.lookAround('read wall'));
  }

  /** Whether `Destroy()` has been called, or the world has been restored to before it was made. */
  get destroyed(): boolean {
    return this.data.isDestroyed;
  }

  /**
   * Whether this step was run before, and then undone by `Restore` or `restoreWorld`. Skip sounds and effects
   * while it is true. In its own listeners it speaks of the step just taken, and elsewhere of the one to come.
   */
  get isResimulating(): boolean {
    return this.system.isResimulating(this.data);
  }

  /** Keeps it on the ground over crests, down slopes and down steps. */
  EnableClamping(): void {
    this.alive('enable clamping').clamping = true;
  }

  DisableClamping(): void {
    this.alive('disable clamping').clamping = false;
  }

  IsClamping(): boolean {
    return this.alive('read clamping').clamping;
  }

  /** Makes ground steeper than `slopeLimit` a wall when walking. */
  EnableSlopeLimit(): void {
    this.alive('enable the slope limit').slopeLimited = true;
  }

  DisableSlopeLimit(): void {
    this.alive('disable the slope limit').slopeLimited = false;
  }

  IsSlopeLimited(): boolean {
    return this.alive('read the slope limit').slopeLimited;
  }

  /** Accelerates toward `speed` along the ground: (0, 1) is forward and (1, 0) right. A shorter `direction` is slower. */
  MoveHorizontal(direction: Readonly<Vector>, speed: number, acceleration: number): void {
    const doing = 'MoveHorizontal';
    const data = this.alive(doing);
    checkVector(doing, 'direction', direction);
    checkFinite(doing, 'speed', speed);
    checkRate(doing, 'acceleration', acceleration);
    const lengthSquared = direction.x * direction.x + direction.y * direction.y;
    const scale = lengthSquared > 1 ? speed / Math.sqrt(lengthSquared) : speed;
    data.wantedRight = direction.x * scale;
    data.wantedForward = direction.y * scale;
    data.acceleration = finiteRate(acceleration);
    data.ignoresHeading = false;
  }

  /** @internal From above: `MoveHorizontal` as at heading 0, so that no turn, even one after this call, bends it. */
  Strafe(direction: Readonly<Vector>, speed: number, acceleration: number): void {
    this.MoveHorizontal(direction, speed, acceleration);
    this.data.ignoresHeading = true;
  }

  /** @internal Reads `platformInheritance` from this object each time that it leaves the ground. */
  useTuning(tuning: { readonly platformInheritance: number }): void {
    this.data.tuning = tuning;
  }

  /** Accelerates along up toward `finalSpeed`. Gravity is `MoveVertical(1800, -900)`. */
  MoveVertical(acceleration: number, finalSpeed: number): void {
    const doing = 'MoveVertical';
    const data = this.alive(doing);
    checkRate(doing, 'acceleration', acceleration);
    checkFinite(doing, 'finalSpeed', finalSpeed);
    data.verticalAcceleration = finiteRate(acceleration);
    data.wantedVertical = finalSpeed;
  }

  /** Turns `heading` toward `target` the short way, by at most `maxDelta` radians a second. */
  Rotate(target: number, maxDelta: number): void {
    const data = this.alive('Rotate');
    checkFinite('Rotate', 'target', target);
    checkRate('Rotate', 'maxDelta', maxDelta);
    data.wantedHeading = wrapAngle(target);
    data.turnSpeed = finiteRate(maxDelta);
  }

  /** Forgets the three commands, so that it coasts. */
  ClearCommands(): void {
    this.alive('clear commands').clearCommands();
  }

  /** Clears the commands and the velocity, a platform's included. */
  Stop(): void {
    const data = this.alive('stop');
    data.clearCommands();
    data.speedRight = data.speedUp = data.elevationSpeed = data.carryX = data.carryY = 0;
    data.kickX = data.kickY = 0;
  }

  /** Side view: the axis to the right of `up`. Top-down: to the right of `heading`. */
  GetRight(): Vector {
    const data = this.alive('get right');
    return data.settings.rules.rightOf(data);
  }

  /** The way it faces. In side view, whichever of right and left is nearer to `heading`. */
  GetForward(): Vector {
    const data = this.alive('get forward');
    return data.settings.rules.forwardOf(data);
  }

  GetUp(): Vector {
    this.alive('get up');
    return this.up;
  }

  /** Whether it touches walkable ground. */
  AcquiringGround(): boolean {
    const data = this.placed('check the ground');
    return data.touchesGround && data.groundKind !== GroundKind.Steep;
  }

  /** Whether clamping would hold it: it is near enough to the ground, and not moving away. */
  MaintainingGround(): boolean {
    const data = this.placed('check the ground');
    return data.groundKind !== GroundKind.None && !data.isRising;
  }

  /** Whether it is moving up, relative to the last point underfoot. */
  IsRising(): boolean {
    return this.alive('check for rising').isRising;
  }

  /** Whether a point is lower, along up, than the top of the head. */
  PointBelowHead(point: Readonly<Vector>): boolean {
    return this.heightOf('PointBelowHead', point) < 1;
  }

  /** Whether a point is higher, along up, than the soles. */
  PointAboveFeet(point: Readonly<Vector>): boolean {
    return this.heightOf('PointAboveFeet', point) > -1;
  }

  /** Teleports, out of any overlap. It keeps `velocity`, and drops a platform's. */
  MoveToTarget(point: Readonly<Vector>): void {
    const data = this.alive('MoveToTarget');
    checkVector('MoveToTarget', 'point', point);
    this.system.teleport(data, point);
  }

  /** Whether, at this size, it would be clear of everything solid. Without `position`, its soles stay where they are. */
  Fits(trial: Size & { position?: Readonly<Vector> } = {}): boolean {
    const doing = 'check the fit';
    const data = this.placed(doing);
    checkKeys(doing, 'the size', trial, ['width', 'height', 'position']);
    const { width = data.width, height = data.height, position } = trial;
    checkSize(doing, width, height);
    if (position !== undefined) checkVector(doing, 'position', position);
    this.system.world.look();
    const box = data.settings.boxOfSize(width, height);
    return position
      ? fitsAt(this.lookAround(doing), box, position)
      : fitsInPlace(this.lookAround(doing), box);
  }

  /**
   * Changes size with the soles in place, moving by up to half the growth in width to get clear of a wall.
   * Returns false, and changes nothing, if there is no room.
   */
  Resize(size: Size): boolean {
    const data = this.placed('Resize');
    checkKeys('Resize', 'the size', size, ['width', 'height']);
    const { width = data.width, height = data.height } = size;
    checkSize('Resize', width, height);
    return (width === data.width && height === data.height) || this.system.resize(data, width, height);
  }

  /**
   * With `autoStep` false: moves this character alone by `dt` seconds, now, and tells its listeners. Called
   * from a listener, it tells them once that one has returned.
   */
  Step(dt: number): void {
    const data = this.alive('Step');
    if (data.settings.autoStep) {
      fail('Step', 'the engine steps this controller already', 'Create it with the option autoStep: false.');
    }
    checkSeconds('Step', 'dt', dt);
    if (dt > 0) this.system.stepAlone(data, dt);
  }

  /** Falls through the one-way platform underfoot. Returns false if there is none. */
  DropThrough(): boolean {
    const data = this.placed('drop through');
    if (!data.groundCollider?.surface.oneWay) return false;
    return dropThrough(this.lookAround('drop through'));
  }

  /**
   * Carries a body at `offset` from the centre: x is forward and y up. It never collides with its holder, and a
   * solid one stops at walls. Call it again to change the offset.
   */
  Hold(body: AnyBody, offset: Readonly<Vector>): void {
    const data = this.placed('Hold');
    this.system.hold(data, body as Body, offset);
  }

  /** Lets go of a body, if it holds it, at the character's velocity. */
  Release(body: AnyBody): void {
    release(this.lookAround('Release'), body as Body);
  }

  /** Until `Detach` or a teleport, the body carries it as ground would: a grabbed ledge, or a ladder on a ship. */
  AttachTo(body: AnyBody): void {
    const data = this.placed('AttachTo');
    checkNotHeld(data, body as Body);
    attach(this.system.world, data, body as Body);
  }

  /** Lets go of that body, if any, and keeps its velocity as it would a platform's. */
  Detach(): void {
    detach(this.alive('Detach'));
  }

  /** Listens for each contact that begins. Listeners run after the step. Returns an unsubscriber. */
  OnContact(listener: (contact: ContactEvent) => void): () => void {
    return this.subscribe((this.data.onContact ??= new Emitter()), listener);
  }

  /** Listens for the end of each contact, even by a teleport or the body's removal. Returns an unsubscriber. */
  OnContactEnd(listener: (contact: ContactEndEvent) => void): () => void {
    return this.subscribe((this.data.onContactEnd ??= new Emitter()), listener);
  }

  /** Listens for each sensor that it enters or crosses, at any speed. Returns an unsubscriber. */
  OnTrigger(listener: (trigger: TriggerEvent) => void): () => void {
    return this.subscribe((this.data.onTrigger ??= new Emitter()), listener);
  }

  /** Listens for leaving each sensor, even by a teleport or its removal. Returns an unsubscriber. */
  OnTriggerExit(listener: (trigger: TriggerEvent) => void): () => void {
    return this.subscribe((this.data.onTriggerExit ??= new Emitter()), listener);
  }

  /** Listens for being squeezed with nowhere to go: on every step, while it lasts. Returns an unsubscriber. */
  OnCrush(listener: (crush: CrushEvent) => void): () => void {
    return this.subscribe((this.data.onCrush ??= new Emitter()), listener);
  }

  /** Its whole state, as plain data. Other bodies are the game's to save. */
  Save(): ControllerSnapshot {
    const data = this.placed('save');
    return this.system.save(data);
  }

  /** Goes back to a snapshot, and tells no listener. Put the game's own platforms back first. */
  Restore(snapshot: ControllerSnapshot): void {
    const data = this.alive('restore');
    this.system.restore(data, snapshot);
  }

  /** Removes the body and all listeners. Calling it again does nothing. */
  Destroy(): void {
    if (!this.destroyed) this.system.remove(this.data);
  }

  /** @internal A snapshot fits only a character with the same. */
  get shapeName(): string {
    return this.data.settings.shapeName;
  }

  /** @internal The velocity that it has from a platform, on it or in the air. */
  get carry(): Vector {
    return vector(this.data.carryX, this.data.carryY);
  }

  /** @internal There is one watcher at a time. */
  watchPlatforms(watcher: CharacterData['watcher']): void {
    this.data.watcher = watcher;
  }

  /** @internal Gathers the shapes round the character, for a question asked between steps. */
  lookAround(doing: string): Mover {
    const data = this.placed(doing);
    return this.system.lookAround(data);
  }

  private alive(doing: string): CharacterData {
    if (this.data.isDestroyed)
      fail(doing, 'this controller has been destroyed', 'After Destroy(), create a new one.');
    this.system.hooks.keepOn();
    return this.data;
  }

  private placed(doing: string): CharacterData {
    const data = this.alive(doing);
    if (data.isNew) this.system.placeIfLevelChanged(data);
    return data;
  }

  /** Along up: -1 at the soles, and 1 at the top of the head. */
  private heightOf(doing: string, point: Readonly<Vector>): number {
    const data = this.alive(doing);
    checkVector(doing, 'point', point);
    return data.swapFrame(point.x - data.x, point.y - data.y).y / data.box.halfHeight;
  }

  private subscribe<E>(emitter: Emitter<[E]>, listener: (event: E) => void): () => void {
    this.alive('add a listener');
    checkFunction('add a listener', 'listener', listener);
    return emitter.on(listener);
  }
}

/** Snapshots may go through JSON, which has no Infinity. */
function finiteRate(rate: number): number {
  return Math.min(rate, Number.MAX_VALUE);
}
