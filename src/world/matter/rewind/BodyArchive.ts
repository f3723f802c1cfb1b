import type Matter from 'matter-js';
import type { Undo } from '../../../core/undo.js';
import { isCharacterBody } from '../copies.js';
import { allBodies } from '../engine.js';
import { Absentees } from './Absentees.js';
import { Roll, type Changes } from './Roll.js';
import { SavedBody } from './SavedBody.js';
import { isAtRest, StillBodies, traitsOf, type Traits } from './StillBodies.js';
import { ALL_AWAKE, restoreSleep, saveSleep } from './stillSleep.js';

/**
 * Saves the bodies of an engine, but for its characters. A static body is copied once, when it is first met, and
 * all snapshots share that copy. From its first change on it is restless, and is copied into each.
 */
export class BodyArchive {
  private readonly whenStill = new WeakMap<Matter.Body, { traits: Traits; saved: SavedBody }>();
  private readonly hasStirred = new WeakSet<Matter.Body>();
  private readonly roll = new Roll<Matter.Body>();
  /** Each body in the world is in one of these two. */
  private readonly still = new StillBodies();
  private readonly restless = new Set<Matter.Body>();
  private readonly absentees = new Absentees(saveBody);
  /** Until sleeping has been on, no time is spent on it. */
  private hasSlept = false;

  constructor(private readonly engine: Matter.Engine) {}

  noteAdded(body: Matter.Body): void {
    if (!this.roll.has(body) && !isCharacterBody(body)) this.absentees.noteAdded(body);
  }

  /** A lift may be back where it began, but its vertices have been rounded on the way. */
  noteMove(body: Matter.Body): void {
    this.hasStirred.add(body);
    if (this.still.delete(body)) this.restless.add(body);
  }

  readList(): void {
    this.hasSlept ||= this.engine.enableSleeping;
    this.absentees.noteChanges(this.relist());
  }

  readStill(): void {
    for (const body of this.still.findChanged()) this.noteMove(body);
  }

  /** Read the list first. Put back which bodies are in the world before the undo. */
  save(): Undo {
    const { whenStill, roll, absentees } = this;
    this.readStill();
    const restless = [...this.restless].map((body) => new SavedBody(body));
    const absent = absentees.save();
    const sleep = this.hasSlept ? saveSleep(roll.items) : ALL_AWAKE;
    return () => {
      const changes = this.relist();
      absentees.restore(absent, changes);
      for (const body of changes.entered) whenStill.get(body)?.saved.restore();
      this.readStill();
      for (const body of this.restless) whenStill.get(body)?.saved.restore();
      if (this.hasSlept) restoreSleep(roll.items, sleep);
      for (const saved of restless) saved.restore();
    };
  }

  private relist(): Changes<Matter.Body> {
    const changes = this.roll.read(allBodies(this.engine));
    const entered = changes.entered.filter((body) => !isCharacterBody(body));
    const left = changes.left.filter((body) => !isCharacterBody(body));
    for (const body of entered) this.enter(body);
    for (const body of left) if (!this.restless.delete(body)) this.still.delete(body);
    return { entered, left };
  }

  private enter(body: Matter.Body): void {
    const { whenStill, hasStirred } = this;
    if (!whenStill.has(body) && !isAtRest(body)) hasStirred.add(body);
    if (hasStirred.has(body)) return void this.restless.add(body);
    if (!whenStill.has(body)) whenStill.set(body, { traits: traitsOf(body), saved: new SavedBody(body) });
    this.still.add(body, whenStill.get(body)!.traits);
  }
}

function saveBody(body: Matter.Body): Undo {
  const saved = new SavedBody(body);
  return () => saved.restore();
}
