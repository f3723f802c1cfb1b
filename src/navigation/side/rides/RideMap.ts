import { hashOf } from '../../../core/hash.js';
import type { Vector } from '../../../geometry/Vector.js';
import { fingerprintOf } from '../../../world/outlines.js';
import { boxAround, overlap, widened, type Box } from '../../shapes/plane.js';
import { nameOf, type Link, type Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { reachOfJump } from '../traversals/jump.js';
import { ride, type Ride } from '../traversals/ride.js';
import type { Proposal } from '../traversals/Traversal.js';
import { decksOf, perchOn, TICK, type Perch, type Perches, type Platform } from './Perch.js';
import { rehearseRide } from './rehearseRide.js';
import { remember } from './remember.js';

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
  ) {
    this.spans = terrain.spans;
    this.key = keyOf(platforms);
    this.decks = platforms.flatMap((platform) =>
      remember(terrain, `decks ${platform.id} ${this.keyRound(platform.swept)}`, () =>
        decksOf(platform, platforms, terrain),
      ),
    );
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
    const passed = remember(this.terrain, `arc ${name} ${this.keyRound(move.course)}`, () =>
      this.rehearse(move),
    );
    if (!passed) return undefined;
    const cost = ride.cost(move, this.terrain.settings);
    return { ...move, name, arc: [move.start, ...passed, move.end], cost, passes: 0 };
  }

  /** It must work all through a tick, since at the coarsest rate the agent has only one moment in each. */
  private rehearse(move: Ride): Vector[] | undefined {
    let arc;
    for (const delay of [-TICK / 2, TICK / 2]) {
      for (const error of [-LEAST_ERROR, LEAST_ERROR]) {
        const take = { dt: DT, momentOf: () => move.moment + delay, error };
        if (!(arc = rehearseRide(move, take, this.platforms, this.terrain))) return undefined;
      }
    }
    return arc!.map(({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 }));
  }

  /** Stands for all that a character in or beside a box could meet. */
  private keyRound(box: Box): string {
    const { width, height } = this.terrain.settings;
    const reach = widened(box, width + 2 * height);
    const outlines = this.terrain.piecesIn(reach).map(({ outline }) => outline);
    return `${keyOf(this.platforms.filter(({ swept }) => overlap(swept, reach)))} ${fingerprintOf(outlines)}`;
  }
}

function keyOf(platforms: readonly Platform[]): number {
  return hashOf(platforms.map(({ id }) => id));
}

function extentOf({ platform, span }: Perch): Box {
  return platform?.swept ?? boxAround(span.line);
}
