import type Matter from 'matter-js';
import { TIME_TOLERANCE } from '../core/time.js';
import type { Undo } from '../core/undo.js';
import type { Vector } from '../geometry/Vector.js';
import { compareColliders } from '../world/Collider.js';
import { presort } from '../world/matter/engine.js';
import { Hooks } from '../world/matter/Hooks.js';
import type { PoseHistory } from '../world/PoseHistory.js';
import { worldOf, type World } from '../world/World.js';
import { characterOf } from './CharacterCollider.js';
import { CharacterData } from './CharacterData.js';
import { carrierOf, detach } from './interact/carry/attachment.js';
import { Coupling } from './interact/forces/Coupling.js';
import { Encounters } from './interact/events/Encounters.js';
import { Outbox } from './interact/events/reports.js';
import { bringHeld, checkHoldable, grasp, letGo, teleportHeld } from './interact/forces/hold.js';
import { heedBody, heedForce } from './interact/forces/kicks.js';
import { wakeNeighbours } from './interact/forces/push.js';
import { Mover } from './Mover.js';
import type { CharacterSettings } from './options.js';
import { place } from './placement.js';
import { BATCH, Prefetcher } from './Prefetcher.js';
import { resize } from './resize.js';
import type { Rewinder } from './rewind/Rewinder.js';
import { isIdle, isUndisturbed, sleepIfAtRest } from './sleep.js';
import { restore, save, type ControllerSnapshot } from './snapshot.js';
import { step } from './step.js';

/** Sorting for Matter pays once more than one body in this many is a character. */
const CROWDED = 32;

/** Of Matter's `beforeSolve`, in milliseconds. */
export interface StepEvent {
  readonly timestamp: number;
  readonly delta: number;
}

const systems = /* @__PURE__ */ new WeakMap<Matter.Engine, CharacterSystem>();

export function systemOf(engine: Matter.Engine): CharacterSystem {
  let system = systems.get(engine);
  if (!system) systems.set(engine, (system = new CharacterSystem(engine)));
  return system;
}

/** The characters of one engine, and the listener that moves them all. */
export class CharacterSystem {
  readonly world: World;
  readonly hooks: Hooks;
  /** In the order in which they move. */
  characters: CharacterData[] = [];
  /** Made when the world is first saved. */
  rewinder: Rewinder | undefined = undefined;
  /** From Matter's `beforeSolve` until its `afterUpdate`. */
  isSolving = false;
  /** Matter's clock as the latest step or restore left it. During `beforeUpdate` it is a step further. */
  timestamp: number;

  private readonly mover: Mover;
  private readonly encounters: Encounters;
  private readonly coupling: Coupling;
  private readonly outbox = new Outbox();
  private readonly prefetcher = new Prefetcher();
  /** Shared by the characters that the engine steps, while there are any. */
  private history: PoseHistory | undefined = undefined;
  private autoStepped = 0;
  /** Counts the engine's steps. */
  private updates = 0;
  /** The furthest that `timestamp` has gone before being set back. */
  private rerunUntil = -Infinity;
  /** While listeners are told of a step that has just been taken. */
  private isEndingStep = false;
  /** The numbers of an idle character before its step. */
  private numbersBefore: Float64Array | undefined = undefined;

  // A summary of the characters' filters, so that a crowd which passes through itself never searches itself.
  private categories = 0;
  /** The group that all share, or 0. */
  private group = 0;

  constructor(private readonly engine: Matter.Engine) {
    this.world = worldOf(engine);
    this.timestamp = engine.timing.timestamp;
    this.mover = new Mover(this.world);
    this.coupling = new Coupling(this.mover, this.outbox);
    const { listeners } = (this.encounters = new Encounters(this.world, this.outbox));
    this.hooks = new Hooks(engine, {
      ...listeners,
      beforeSolve: (event) => {
        this.isSolving = true;
        this.rewinder?.beforeSolve(event as never);
        this.coupling.beforeSolve();
      },
      collisionStart: (event) => {
        this.coupling.preparePairs();
        listeners.collisionStart(event);
      },
      afterUpdate: this.afterUpdate,
    });
  }

  add(given: CharacterSettings, filter: Matter.ICollisionFilter, position: Readonly<Vector>): CharacterData {
    const { world, characters } = this;
    const last = characters.at(-1)?.settings;
    const settings = last?.equals(given) ? last : given;
    const { data } = world.addCharacter(
      (serial) => new CharacterData(settings, this.historyFor(settings), world, filter, serial).collider,
    );
    characters.push(data);
    if (!settings.autoStep) data.rerunUntil = this.secondsToRerun;
    if (settings.pushable) this.coupling.coupled.add(data);
    this.hooks.putOn();
    place(this.mover, data, position);
    return data;
  }

  remove(data: CharacterData): void {
    const { world, mover, characters, outbox } = this;
    data.isDestroyed = true;
    if (this.rewinder) data.undoDestroy = data.saveListeners();
    mover.lookAround(data);
    wakeNeighbours(mover, outbox);
    mover.forget();
    this.encounters.endAll(data);
    for (const held of data.ties?.held ?? []) letGo(world, data, held);
    this.coupling.remove(data);
    data.release();
    characters.splice(characters.lastIndexOf(data), 1);
    world.bodies.remove(data.collider);
    if (data.settings.autoStep && --this.autoStepped === 0) this.history = undefined;
    if (data.history !== this.history) world.endHistory(data.history);
    if (characters.length === 0 && !this.rewinder) {
      this.hooks.takeOff();
      this.isSolving = false;
    }
    outbox.deliver();
  }

  /** Takes up a character for a question asked between steps. */
  lookAround(data: CharacterData): Mover {
    this.world.bodies.read();
    this.mover.lookAround(data);
    return this.mover;
  }

  teleport(data: CharacterData, point: Readonly<Vector>): void {
    this.world.look();
    wakeNeighbours(this.lookAround(data), this.outbox);
    place(this.mover, data, point);
    this.encounters.teleported(this.mover);
    teleportHeld(this.mover, data);
    this.outbox.deliver();
  }

  /** A game may make its character first and its level afterwards. */
  placeIfLevelChanged(data: CharacterData): void {
    this.world.bodies.read();
    if (data.placedInLevel !== this.world.levelRevision) place(this.mover, data, { x: data.x, y: data.y });
  }

  resize(data: CharacterData, width: number, height: number): boolean {
    this.world.look();
    wakeNeighbours(this.lookAround(data), this.outbox);
    const hasResized = resize(this.mover, width, height);
    this.outbox.deliver();
    return hasResized;
  }

  hold(data: CharacterData, body: Matter.Body, offset: Readonly<Vector>): void {
    const { world, coupling } = this;
    world.look();
    const collider = checkHoldable(world, data, coupling.coupled, body, offset);
    if (collider === data.groundCollider) data.loseGround();
    if (collider === data.riding?.attachedTo) detach(data);
    const isNew = !data.ties?.find(collider);
    grasp(data, collider, offset);
    coupling.coupled.add(data);
    if (isNew) teleportHeld(this.mover, data);
    else bringHeld(this.mover, data);
  }

  save(data: CharacterData): ControllerSnapshot {
    heedBody(data, this.outbox);
    return save(this.world, data);
  }

  restore(data: CharacterData, snapshot: ControllerSnapshot): void {
    const { coupled } = this.coupling;
    const { time } = data;
    restore(this.world, data, coupled, snapshot);
    data.noteRewind(time);
    if (data.ties) coupled.add(data);
  }

  /** Saves which characters there are, and what is kept for them all. */
  saveCast(): Undo {
    const { history, autoStepped, updates, coupling } = this;
    const characters = [...this.characters];
    const coupled = [...coupling.coupled];
    const undoRelay = this.encounters.relay.save();
    return () => {
      this.outbox.withdrawAll();
      for (const data of this.characters) data.isDestroyed = true;
      for (const data of characters) {
        data.isDestroyed = false;
        data.undoDestroy?.();
        data.undoDestroy = undefined;
      }
      this.characters = [...characters];
      this.history = history;
      this.autoStepped = autoStepped;
      this.updates = updates;
      this.rerunUntil = Math.max(this.rerunUntil, this.timestamp);
      this.timestamp = this.engine.timing.timestamp;
      coupling.coupled.clear();
      for (const data of coupled) coupling.coupled.add(data);
      undoRelay();
    };
  }

  stopSolving(): void {
    this.isSolving = false;
    this.coupling.afterSolve();
  }

  /** A character's own clock stops while it is destroyed or out of the world, so the engine's counts too. */
  isResimulating({ time, rerunUntil, settings }: CharacterData): boolean {
    const secondsLeft = Math.max(rerunUntil - time, settings.autoStep ? this.secondsToRerun : -Infinity);
    return secondsLeft > (this.isEndingStep ? -TIME_TOLERANCE : TIME_TOLERANCE);
  }

  /** Moves one character that the engine does not. */
  stepAlone(data: CharacterData, dt: number): void {
    this.beginStep(data.history, dt);
    this.world.expectChanges();
    if (data.pushedAt !== this.updates) data.forces?.clear();
    data.pushedAt = this.updates;
    if (data.settings.pushable) heedForce(data, dt, this.outbox);
    if (data.collider.present) this.stepUnlessAsleep(data);
    else this.encounters.absent(data);
    data.history.take(this.world.looks);
    bringHeld(this.mover, data);
    this.endStep();
  }

  private readonly afterUpdate = (): void => {
    this.stopSolving();
    if (this.rewinder && !this.rewinder.afterUpdate()) return;
    const { engine, characters, history } = this;
    const dt = engine.timing.lastDelta / 1000;
    this.timestamp = engine.timing.timestamp;
    this.updates++;
    if (!history || !(dt > 0 && dt < Infinity)) return;
    this.beginStep(history, dt);
    this.sortIntoTurns();
    this.summariseFilters();
    for (let i = 0; i < characters.length; i++) {
      if (i % BATCH === 0 && characters.length > 4 * BATCH) this.prefetcher.fetch(characters, i);
      this.stepInTurn(characters[i]);
    }
    if (characters.length * CROWDED > engine.detector.bodies.length) presort(engine);
    history.take(this.world.looks);
    // Last, so that every character sees this as the motion of its next step, whatever their order.
    for (const data of this.coupling.coupled) if (data.settings.autoStep) bringHeld(this.mover, data);
    this.endStep();
  };

  private get secondsToRerun(): number {
    return (this.rerunUntil - this.timestamp) / 1000;
  }

  private historyFor({ autoStep }: CharacterSettings): PoseHistory {
    if (!autoStep) return this.world.startHistory();
    this.autoStepped++;
    return (this.history ??= this.world.startHistory());
  }

  private beginStep(history: PoseHistory, dt: number): void {
    this.world.look();
    this.world.showMotionSince(history);
    this.encounters.beginStep();
    this.mover.around.beginStep(dt);
  }

  private endStep(): void {
    const wasEndingStep = this.isEndingStep;
    this.encounters.endStep();
    this.isEndingStep = true;
    try {
      this.outbox.deliver();
    } finally {
      this.isEndingStep = wasEndingStep;
    }
  }

  private stepInTurn(data: CharacterData): void {
    const { around } = this.mover;
    if (data.steppedAt === around.step || !data.settings.autoStep) return;
    if (!data.collider.present) return this.encounters.absent(data);
    data.steppedAt = around.step;
    // One who is carried by another must know where that one has gone.
    const mount = characterOf(carrierOf(data));
    if (mount) this.stepInTurn(mount);
    around.meetsCharacters = this.mayMeetOthers(data);
    this.stepUnlessAsleep(data);
  }

  private stepUnlessAsleep(data: CharacterData): void {
    const { mover, encounters, outbox } = this;
    const { around } = mover;
    heedBody(data, outbox);
    const wasIdle = isIdle(data) && !data.ties && !data.isKicked;
    data.time += around.dt;
    data.watcher?.(this.world.movedPlatforms, around.dt);
    if (wasIdle && data.sleep && isUndisturbed(around, data, data.sleep)) {
      // Matter has rounded away what is left of its velocity, and a step would write that again.
      if (data.worldSpeedX !== 0 || data.worldSpeedY !== 0) data.collider.inMatter.move();
      return encounters.rest(data);
    }

    data.sleep = undefined;
    if (wasIdle) (this.numbersBefore ??= data.values.slice()).set(data.values);
    step(mover, data, encounters, outbox);
    if (wasIdle) sleepIfAtRest(around, data, this.numbersBefore!);
    if (data.ties) this.coupling.coupled.add(data);
  }

  /** By key, so that engines agree on who goes first though their players joined in another order. */
  private sortIntoTurns(): void {
    const { characters } = this;
    // They are nearly always in order, and even then a sort would copy the list.
    const isInOrder = characters.every((data, i) => i === 0 || byTurn(characters[i - 1], data) < 0);
    if (!isInOrder) characters.sort(byTurn);
  }

  private summariseFilters(): void {
    const { characters } = this;
    this.categories = 0;
    for (let i = 0; i < characters.length; i++) {
      const { category, group } = characters[i].collider.body.collisionFilter;
      this.categories |= category!;
      this.group = i === 0 || group === this.group ? group! : 0;
    }
  }

  private mayMeetOthers({ collider }: CharacterData): boolean {
    if (this.group !== 0) return this.group > 0;
    const { mask, group } = collider.body.collisionFilter;
    return group! > 0 || (mask! & this.categories) !== 0;
  }
}

function byTurn(a: CharacterData, b: CharacterData): number {
  return compareColliders(a.collider, b.collider);
}
