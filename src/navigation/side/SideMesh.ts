import { fail } from '../../core/errors.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import type { CustomLinks } from '../CustomLinks.js';
import type { Area, Ground } from '../Ground.js';
import { checksumOf } from '../meshText.js';
import type { Route } from '../Route.js';
import { copy } from '../shapes/plane.js';
import { atOnce, type Steps } from '../steps.js';
import { findRoute } from './findRoute.js';
import type { Link } from './Move.js';
import { randomPoint } from './randomPoint.js';
import { measureAbilities, type Abilities } from './rehearsal/abilities.js';
import { Results, Trials, type Alternatives, type Entry } from './rehearsal/Trials.js';
import { placeNear, placeUnder } from './terrain/places.js';
import type { Span } from './terrain/Span.js';
import { Terrain } from './terrain/Terrain.js';
import { TRAVERSALS } from './traversals/index.js';
import type { Proposal } from './traversals/Traversal.js';
import { stepsOnto } from './traversals/walk.js';

/** What an exported mesh holds. The spans are quick to find again. */
interface Saved {
  abilities: Abilities;
  results: Entry[];
}

/** The spans of a level seen from the side, and the links between them. A link is tried when it is first needed. */
export class SideMesh implements Ground {
  // Both are made by the first change, once the character's abilities are known.
  terrain!: Terrain;
  trials!: Trials;
  private readonly results = new Results();
  private proposals = new WeakMap<Span, Proposal[]>();
  private proposedWith: CustomLinks['all'] | undefined;
  /** The steps that were tried to tell stairs from walls. */
  private stairs: Alternatives[] = [];

  constructor(
    private readonly settings: BakeSettings,
    readonly customLinks: CustomLinks,
  ) {}

  *change(removed: readonly Outline[], added: readonly Outline[]): Steps {
    if (!this.terrain) this.begin(yield* measureAbilities(this.settings));
    this.proposals = new WeakMap();
    this.stairs = [];
    yield* this.terrain.change(removed, added, (from, to, way) => this.canStep(from, to, way));
  }

  *complete(): Steps<Link[]> {
    const used: Entry[] = [];
    const links: Link[] = [];
    for (const steps of this.stairs) yield* this.trials.firstOf(steps, undefined, used);
    for (const span of this.terrain.spans) yield* this.terrain.freeSpace.surveyRound(span);
    for (const span of this.terrain.spans) {
      for (const proposal of yield* this.propose(span)) {
        const link = yield* this.trials.firstOf(proposal, undefined, used);
        if (link && link.kind !== 'custom') links.push(link);
      }
    }
    this.results.settle(used);
    return links;
  }

  save(): Saved {
    return { abilities: this.terrain.abilities, results: [...this.results.settled] };
  }

  load(saved: unknown, outlines: readonly Outline[]): void {
    const { abilities, results } = saved as Saved;
    const measured = atOnce(measureAbilities(this.settings));
    // A later version may measure more than the file holds.
    if (checksumOf({ ...measured, ...abilities }) !== checksumOf(measured)) {
      fail(
        'import a NavMesh',
        `it was baked with other moves, or other options for them (${abilities.moves.join(', ')})`,
        'Pass the same function as the option moves, or bake the mesh again.',
      );
    }
    this.begin(measured);
    this.results.settle(results);
    atOnce(this.change([], outlines));
  }

  areas(): Area[] {
    return this.terrain.spans.map(({ line, cost }) => ({ points: line.map(copy), cost }));
  }

  /** A game may put a character there, and that is upright. */
  nearest(point: Vector): Vector | undefined {
    return placeNear(this.terrain, point, true)?.point;
  }

  route(from: Vector, to: Vector): Route {
    return findRoute(this, placeUnder(this.terrain, from, false), to);
  }

  randomPoint(from: Vector, radius: number, random: () => number): Vector | undefined {
    return randomPoint(this, from, radius, random);
  }

  /** The ways that might lead off a span. */
  proposalsFrom(from: Span): Proposal[] {
    return atOnce(this.propose(from));
  }

  private begin(abilities: Abilities): void {
    this.terrain = new Terrain(this.settings, abilities, this.customLinks);
    this.trials = new Trials(this.terrain, this.results);
  }

  private *canStep(from: Span, to: Span, way: number): Steps<boolean> {
    const steps = { moves: stepsOnto(from, to, way, this.settings) };
    this.stairs.push(steps);
    return (yield* this.trials.firstOf(steps)) !== undefined;
  }

  private *propose(from: Span): Steps<Proposal[]> {
    if (this.proposedWith !== this.customLinks.all) this.proposals = new WeakMap();
    this.proposedWith = this.customLinks.all;
    const known = this.proposals.get(from);
    if (known) return known;

    const sites = new Map<string, Proposal>();
    for (const traversal of Object.values(TRAVERSALS)) {
      for (const proposal of traversal.propose(from, this.terrain)) {
        yield typeof proposal === 'number' ? proposal : 2 + 3 * proposal.moves.length;
        if (typeof proposal === 'number' || proposal.moves.length === 0) continue;
        // A hazard may be left, and never entered.
        if (proposal.to.isHazard && !from.isHazard) continue;
        const site = `${proposal.to.order} ${proposal.site}`;
        const moves = [...(sites.get(site)?.moves ?? []), ...proposal.moves];
        // Run is for what cannot be done without it.
        sites.set(site, { ...proposal, moves: moves.sort((a, b) => Number(!!a.runs) - Number(!!b.runs)) });
      }
    }
    const proposals = [...sites.values()];
    this.proposals.set(from, proposals);
    return proposals;
  }
}
