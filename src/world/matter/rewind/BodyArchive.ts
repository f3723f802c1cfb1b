import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { Departed } from '../../Departed.js';
import { isCharacterBody } from '../copies.js';
import { allBodies } from '../engine.js';
import { SavedBody } from './SavedBody.js';
import { isAtRest, StillBodies, traitsOf, type Traits } from './StillBodies.js';
import { restoreSleep, saveSleep } from './stillSleep.js';

export interface SavedBodies {
  readonly restless: readonly SavedBody[];
  readonly departed: readonly SavedBody[];
  readonly sleep: readonly number[];
}

/**
 * Saves the bodies of an engine, but for its characters. A static body is copied once, when it is first met, and
 * all snapshots share that copy. From its first change on it is restless, and is copied into each.
 */
export class BodyArchive {
  private readonly whenStill = new WeakMap<Matter.Body, { traits: Traits; saved: SavedBody }>();
  private readonly hasStirred = new WeakSet<Matter.Body>();
  /** Matter's list as last read, and how many times each body is in it. */
  private listed: readonly Matter.Body[] = none;
  private readonly listings = new Map<Matter.Body, number>();
  /** Each of those is in one of these two. */
  private readonly still = new StillBodies();
  private readonly restless = new Set<Matter.Body>();
  private departed = new Departed<Matter.Body>();

  constructor(private readonly engine: Matter.Engine) {}

  /** A lift may be back where it began, but its vertices have been rounded on the way. */
  noteMove(body: Matter.Body): void {
    this.hasStirred.add(body);
    if (this.still.delete(body)) this.restless.add(body);
  }

  save(): SavedBodies {
    this.catchUp();
    return {
      restless: saveEach(this.restless),
      departed: saveEach(this.departed),
      sleep: this.engine.enableSleeping ? saveSleep(this.listed) : none,
    };
  }

  /** The engine has the same bodies again, in the same order. */
  restore({ restless, departed, sleep }: SavedBodies): void {
    this.catchUp();
    for (const body of this.restless) this.whenStill.get(body)?.saved.restore();
    restoreSleep(this.listed, sleep);
    for (const saved of restless) saved.restore();
    for (const saved of departed) saved.restore();
    this.departed = new Departed(departed.map(({ body }) => body));
  }

  private catchUp(): void {
    const bodies = allBodies(this.engine);
    if (bodies !== this.listed) this.relist(this.listed, bodies);
    this.listed = bodies;
    for (const body of this.still.findChanged()) this.noteMove(body);
  }

  /** The level is mostly in the start or the end that the two lists share. */
  private relist(old: readonly Matter.Body[], bodies: readonly Matter.Body[]): void {
    const shorter = Math.min(old.length, bodies.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === bodies[start]) start++;
    while (start + end < shorter && old[old.length - 1 - end] === bodies[bodies.length - 1 - end]) end++;
    for (const body of bodies.slice(start, bodies.length - end)) this.count(body, 1);
    for (const body of old.slice(start, old.length - end)) this.count(body, -1);
  }

  private count(body: Matter.Body, change: number): void {
    const before = this.listings.get(body) ?? 0;
    if (before === 0 && isCharacterBody(body)) return;
    this.listings.set(body, before + change);
    if (before === 0) this.enter(body);
    else if (before + change === 0) this.leave(body);
  }

  private enter(body: Matter.Body): void {
    const { whenStill, hasStirred } = this;
    this.departed.delete(body);
    if (!whenStill.has(body) && !isAtRest(body)) hasStirred.add(body);
    if (hasStirred.has(body)) return void this.restless.add(body);
    if (!whenStill.has(body)) whenStill.set(body, { traits: traitsOf(body), saved: new SavedBody(body) });
    this.still.add(body, whenStill.get(body)!.traits);
  }

  private leave(body: Matter.Body): void {
    this.listings.delete(body);
    if (!this.restless.delete(body)) this.still.delete(body);
    this.departed.add(body);
  }
}

function saveEach(bodies: ReadonlySet<Matter.Body>): SavedBody[] {
  return [...bodies].map((body) => new SavedBody(body));
}
