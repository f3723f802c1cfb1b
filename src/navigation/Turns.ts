import type Matter from 'matter-js';
import { allBodies } from '../world/matter/engine.js';

/** Up to this many agents are no crowd, and never wait. */
const FEW = 12;
/** In seconds: a crowd first leaves the mesh this long to bake, and then plans in turns. */
const BAKING_TIME = 5 / 60;
const TURN_LENGTH = 1 / 60;
const TURNS = 10;

/**
 * Shares out planning among the agents of a mesh, so that a crowd does not all plan on one step. Turns go by
 * the age of the characters that are now in the world, so they need no saving.
 */
export class Turns {
  private readonly serials = new WeakMap<Matter.Body, number>();
  private listed: readonly Matter.Body[] | undefined = undefined;
  private ranks = new Map<Matter.Body, number>();

  constructor(private readonly engine: Matter.Engine) {}

  join(body: Matter.Body, serial: number): void {
    this.serials.set(body, serial);
    this.listed = undefined;
  }

  /** The seconds for which the agent of a character waits before it plans again. */
  waitOf(body: Matter.Body): number {
    const { serials } = this;
    const bodies = allBodies(this.engine);
    if (bodies !== this.listed) {
      const byAge = bodies
        .filter((each) => serials.has(each))
        .sort((a, b) => serials.get(a)! - serials.get(b)!);
      this.ranks = new Map(byAge.map((each, rank) => [each, rank]));
      this.listed = bodies;
    }
    return this.ranks.size > FEW ? BAKING_TIME + TURN_LENGTH * ((this.ranks.get(body) ?? 0) % TURNS) : 0;
  }
}
