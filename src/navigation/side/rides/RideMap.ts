import { hashOf } from '../../../core/hash.js';
import { fingerprintOf } from '../../../world/outlines.js';
import { boxAround, overlap, widened, type Box } from '../../shapes/plane.js';
import { nameOf, type Link, type Move } from '../Move.js';
import type { Results } from '../rehearsal/Trials.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { reachOfJump } from '../traversals/jump.js';
import { ride, type Ride } from '../traversals/ride.js';
import type { Proposal } from '../traversals/Traversal.js';
import { decksOf, perchOn, TICK, type Perch, type Perches, type Platform } from './Perch.js';
import { piecesRound, rehearseRide } from './rehearseRide.js';

/** Seconds by which a platform may be early or late, and a transfer must still work. */
export const LEAST_ERROR = 0.02;
const DT = 1 / 30;

/** The rides that some platforms offer on a terrain. What it answers depends on those two alone. */
export class RideMap implements Perches {
  readonly decks: Perch[];
  private readonly spans: readonly Span[];
  private readonly key: number;
  private readonly perches = new Map<Span, Perch>();
  private readonly proposals = new Map<Span, Proposal[]>();
  private readonly links = new Map<Move, Link | undefined>();

  constructor(
    readonly platforms: readonly Platform[],
    private readonly terrain: Terrain,
    private readonly results: Results,
  ) {
    this.spans = terrain.spans;
    this.key = keyOf(platforms);
    this.decks = platforms.flatMap((platform) => decksOf(platform, platforms, terrain));
    for (const deck of this.decks) this.perches.set(deck.node, deck);
  }

  /** Whether it still holds. A terrain has new spans after any change. */
  isFor(platforms: readonly Platform[]): boolean {
    return this.spans === this.terrain.spans && this.key === keyOf(platforms);
  }

  isDeck(span: Span): boolean {
    return this.perches.get(span)?.platform !== undefined;
  }

  at(span: Span): Perch {
    let perch = this.perches.get(span);
    if (perch) return perch;
    perch = perchOn(span, this.platforms, this.terrain);
    if (span.order >= 0) this.perches.set(span, perch);
    return perch;
  }

  near(perch: Perch): Perch[] {
    const { settings } = this.terrain;
    const jump = reachOfJump(settings);
    const range = Math.max(jump.range(jump.rise), 3 * jump.rise) + settings.height;
    const reach = widened(extentOf(perch), range);
    const decks = this.decks.filter((deck) => deck !== perch && overlap(extentOf(deck), reach));
    return perch.platform ? [...this.terrain.spansIn(reach).map((span) => this.at(span)), ...decks] : decks;
  }

  proposalsFrom(span: Span): Proposal[] {
    const proposals = this.proposals.get(span) ?? ([...ride.propose(span, this.terrain, this)] as Proposal[]);
    if (this.perches.has(span)) this.proposals.set(span, proposals);
    return proposals;
  }

  /** The first of some rides that the character can make. */
  firstOf(rides: readonly Move[], allows: (move: Move) => boolean): Link | undefined {
    for (const move of rides.filter(allows)) {
      if (!this.links.has(move)) this.links.set(move, this.linkOf(move as Ride));
      if (this.links.get(move)) return this.links.get(move);
    }
    return undefined;
  }

  private linkOf(move: Ride): Link | undefined {
    const name = nameOf(move);
    const key = `${name} ${this.key} ${fingerprintOf(piecesRound(move, this.terrain).map(({ outline }) => outline))}`;
    let result = this.results.get(key);
    if (result === undefined) this.results.set(key, (result = this.rehearse(move)));
    if (!result) return undefined;
    const passed = Array.from({ length: result.length / 2 }, (_, i) => ({
      x: result[2 * i],
      y: result[2 * i + 1],
    }));
    const cost = ride.cost(move, this.terrain.settings);
    return { ...move, name, arc: [move.start, ...passed, move.end], cost, passes: 0 };
  }

  /** It must work all through a tick, since at the coarsest rate the agent has only one moment in each. */
  private rehearse(move: Ride): number[] | null {
    let arc;
    for (const delay of [-TICK / 2, TICK / 2]) {
      for (const error of [-LEAST_ERROR, LEAST_ERROR]) {
        const take = { dt: DT, momentOf: () => move.moment + delay, error };
        if (!(arc = rehearseRide(move, take, this.platforms, this.terrain))) return null;
      }
    }
    return arc!.flatMap(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
  }
}

function keyOf(platforms: readonly Platform[]): number {
  return hashOf(platforms.flatMap(({ serial, lap, outlines }) => [serial, lap.id, fingerprintOf(outlines)]));
}

function extentOf({ platform, span }: Perch): Box {
  return platform?.swept ?? boxAround(span.line);
}
