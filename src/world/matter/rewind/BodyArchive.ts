import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { isCharacterBody } from '../copies.js';
import { allBodies } from '../engine.js';
import { SavedBody, type Body } from './SavedBody.js';
import { restoreSleep, saveSleep } from './stillSleep.js';

/** So many of the bodies that have left the world are still saved, in case the game brings them back. */
const MAX_DEPARTED = 64;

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
  private readonly whenStill = new WeakMap<Matter.Body, SavedBody>();
  private readonly hasStirred = new WeakSet<Matter.Body>();
  /** Matter's list as last read, and the same bodies in two parts. */
  private listed: readonly Matter.Body[] = none;
  private still: SavedBody[] = [];
  private restless: Matter.Body[] = [];
  private isSorted = true;
  /** Oldest first. */
  private departed: readonly SavedBody[] = none;

  constructor(private readonly engine: Matter.Engine) {}

  /** A lift may be back where it began, but its vertices have been rounded on the way. */
  noteMove(body: Matter.Body): void {
    if (this.hasStirred.has(body)) return;
    this.hasStirred.add(body);
    this.isSorted = false;
  }

  save(): SavedBodies {
    this.catchUp();
    this.departed = this.departed.map((saved) => (saved.isCurrent ? saved : new SavedBody(saved.body)));
    return {
      restless: this.restless.map((body) => new SavedBody(body)),
      departed: this.departed,
      sleep: this.engine.enableSleeping ? saveSleep(this.listed) : none,
    };
  }

  /** The engine has the same bodies again, in the same order. */
  restore({ restless, departed, sleep }: SavedBodies): void {
    this.catchUp();
    for (const body of this.restless) this.whenStill.get(body)?.restore();
    restoreSleep(this.listed, sleep);
    for (const saved of restless) saved.restore();
    for (const saved of departed) saved.restore();
    this.departed = departed;
  }

  private catchUp(): void {
    const bodies = allBodies(this.engine);
    if (bodies !== this.listed) this.relist(bodies);
    const { still } = this;
    for (let i = 0; i < still.length; i++) if (!still[i].isCurrent) this.noteMove(still[i].body);
    if (!this.isSorted) this.sort();
  }

  private relist(bodies: readonly Matter.Body[]): void {
    const present = new Set(bodies);
    const gone = this.listed.filter((body) => !present.has(body) && !isCharacterBody(body));
    this.departed = [
      ...this.departed.filter(({ body }) => !present.has(body)),
      ...gone.slice(-MAX_DEPARTED).map((body) => new SavedBody(body)),
    ].slice(-MAX_DEPARTED);
    this.listed = bodies;
    this.sort();
  }

  private sort(): void {
    this.isSorted = true;
    this.still = [];
    this.restless = [];
    for (const body of this.listed) {
      if (isCharacterBody(body)) continue;
      const saved = this.hasStirred.has(body) ? undefined : (this.whenStill.get(body) ?? this.meet(body));
      if (saved) this.still.push(saved);
      else this.restless.push(body);
    }
  }

  /** Returns the copy of a body that is still. */
  private meet(body: Matter.Body): SavedBody | undefined {
    const { isStatic, position, positionPrev, angle, anglePrev } = body as Body;
    if (!isStatic || position.x !== positionPrev.x || position.y !== positionPrev.y || angle !== anglePrev) {
      return void this.hasStirred.add(body);
    }
    const saved = new SavedBody(body);
    this.whenStill.set(body, saved);
    return saved;
  }
}
