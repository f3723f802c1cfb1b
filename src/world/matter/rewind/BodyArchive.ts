import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { isCharacterBody } from '../copies.js';
import { allBodies } from '../engine.js';
import { SavedBody, type Body } from './SavedBody.js';
import { StillBodies, traitsOf, type Traits } from './StillBodies.js';
import { restoreSleep, saveSleep } from './stillSleep.js';

/** So many of the bodies that have left the world are still saved, in case the game brings them back. */
const MAX_DEPARTED = 32;

interface Still extends Traits {
  readonly saved: SavedBody;
}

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
  private readonly whenStill = new WeakMap<Matter.Body, Still>();
  private readonly hasStirred = new WeakSet<Matter.Body>();
  /** Matter's list as last read, and the same bodies in two parts. */
  private listed: readonly Matter.Body[] = none;
  private still = new StillBodies(none);
  private restless: Matter.Body[] = [];
  private isSorted = true;
  /** Oldest first. */
  private departed: readonly Matter.Body[] = none;

  constructor(private readonly engine: Matter.Engine) {}

  /** A lift may be back where it began, but its vertices have been rounded on the way. */
  noteMove(body: Matter.Body): void {
    if (this.hasStirred.has(body)) return;
    this.hasStirred.add(body);
    this.isSorted = false;
  }

  save(): SavedBodies {
    this.catchUp();
    return {
      restless: this.restless.map((body) => new SavedBody(body)),
      departed: this.departed.map((body) => new SavedBody(body)),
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
    this.departed = departed.map(({ body }) => body);
  }

  private catchUp(): void {
    const bodies = allBodies(this.engine);
    if (bodies !== this.listed) this.relist(bodies);
    for (const body of this.still.findChanged()) this.noteMove(body);
    if (!this.isSorted) this.sort();
  }

  private relist(bodies: readonly Matter.Body[]): void {
    const present = new Set(bodies);
    const isGone = (body: Matter.Body): boolean => !present.has(body) && !isCharacterBody(body);
    this.departed = [...this.departed.filter(isGone), ...this.listed.filter(isGone)].slice(-MAX_DEPARTED);
    this.listed = bodies;
    this.sort();
  }

  private sort(): void {
    this.isSorted = true;
    const stills: Still[] = [];
    this.restless = [];
    for (const body of this.listed) {
      if (isCharacterBody(body)) continue;
      const still = this.hasStirred.has(body) ? undefined : (this.whenStill.get(body) ?? this.meet(body));
      if (still) stills.push(still);
      else this.restless.push(body);
    }
    this.still = new StillBodies(stills);
  }

  private meet(body: Matter.Body): Still | undefined {
    if (!isAtRest(body as Body)) return void this.hasStirred.add(body);
    const still = { ...traitsOf(body), saved: new SavedBody(body) };
    this.whenStill.set(body, still);
    return still;
  }
}

/** Whether Matter's steps would leave it as it is. They work out a velocity even for a static body. */
function isAtRest({ isStatic, position, positionPrev, angle, anglePrev, velocity }: Body): boolean {
  const motion = [position.x - positionPrev.x, position.y - positionPrev.y, angle - anglePrev];
  return isStatic && [...motion, velocity.x, velocity.y].every((each) => each === 0);
}
