import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import { BoxIndex } from '../shapes/BoxIndex.js';
import { boxAround, distance, distanceToBox, type Box } from '../shapes/plane.js';
import type { CustomLinks } from '../CustomLinks.js';
import type { Area } from '../Ground.js';
import type { Route } from '../Route.js';
import { atOnce, type Steps } from '../steps.js';
import { findRoute } from './findRoute.js';
import { placeNear, placeUnder } from './places.js';
import { Links } from './Links.js';
import type { Link } from './Move.js';
import { Proposer, type Proposal } from './proposals.js';
import { Solid, type Stretch } from './Solid.js';
import { runsOf, Span } from './Span.js';

/** The ground that a character can stand on, seen from the side, and the ways between its spans. */
export class Terrain {
  spans: Span[] = [];
  readonly trials: Links;
  readonly proposer: Proposer;
  private readonly solids = new Map<Outline, Solid>();
  private readonly solidIndex: BoxIndex<Solid>;
  private readonly proposals = new WeakMap<Span, Proposal[]>();

  constructor(
    readonly settings: BakeSettings,
    readonly customLinks: CustomLinks,
  ) {
    this.solidIndex = new BoxIndex(settings.height * 4);
    this.trials = new Links(this.solidIndex, settings);
    this.proposer = new Proposer(settings, (point) => this.spanBelow(point));
  }

  /** Finds the ground again near these outlines, and forgets the links there. */
  *change(removed: readonly Outline[], added: readonly Outline[]): Steps {
    yield 0;
    const gone = removed.map((outline) => this.solids.get(outline)!);
    const come = added.map((outline) => new Solid(outline, this.settings));
    for (const solid of gone) {
      this.solids.delete(solid.outline);
      this.solidIndex.delete(solid);
    }
    for (const solid of come) {
      this.solids.set(solid.outline, solid);
      this.solidIndex.add(solid);
    }
    const changed = [...gone, ...come].map(({ box }) => box);
    for (const box of changed) this.trials.forget(box);
    for (const solid of new Set(changed.flatMap((box) => this.solidIndex.in(box)))) {
      solid.findGround(this.solidIndex.in(solid.box));
    }
    this.spans = this.joinSteps(runsOf([...this.solids.values()].flatMap(({ ground }) => ground)));
  }

  *complete(): Steps {
    for (const s of this.spans)
      for (const p of this.proposalsFrom(s)) {
        this.trials.firstOf(p.moves);
        yield 1000;
      }
  }
  save(): unknown {
    return null;
  }
  load(_: unknown, outlines: readonly Outline[]): void {
    atOnce(this.change([], outlines));
  }
  areas(): Area[] {
    return this.spans.map(({ line }) => ({ points: line.map((p) => ({ ...p })), cost: 1 }));
  }
  nearest(point: Vector): Vector | undefined {
    return placeNear(this, point)?.point;
  }
  route(from: Vector, to: Vector): Route {
    return findRoute(this, placeUnder(this, from, false), to);
  }
  randomPoint(from: Vector, _r: number, _n: () => number): Vector | undefined {
    return this.nearest(from);
  }
  links(): Link[] {
    return this.allLinks();
  }

  /** The ways that might lead off a span. */
  proposalsFrom(from: Span): Proposal[] {
    let proposals = this.proposals.get(from);
    if (!proposals) {
      const near = this.spans.filter((to) => to !== from && this.isInRange(from.box, to.box));
      proposals = near.flatMap((to) => this.proposer.between(from, to));
      this.proposals.set(from, proposals);
    }
    return proposals;
  }

  /** The links there are, or as many as are found within a number of rehearsals. */
  allLinks(mostRehearsals = Infinity): Link[] {
    const limit = this.trials.rehearsals + mostRehearsals;
    const links: Link[] = [];
    for (const span of this.spans) {
      if (this.trials.rehearsals >= limit) break;
      links.push(...this.proposalsFrom(span).flatMap(({ moves }) => this.trials.firstOf(moves) ?? []));
    }
    return links;
  }

  spanBelow({ x, y }: Vector): Span | undefined {
    let first: Span | undefined;
    let level = Infinity;
    for (const span of this.spans) {
      if (!span.covers(x) || span.box.maxY < y || span.box.minY > level) continue;
      const ground = span.at(x).y;
      if (ground >= y && ground < level) [first, level] = [span, ground];
    }
    return first;
  }

  /** The span with the least `measure` to its nearest point. The measure is at least the distance less `slack`. */
  spanNear(point: Vector, measure = distance, slack = 0): Span | undefined {
    let nearest: Span | undefined;
    let least = Infinity;
    for (const span of this.spans) {
      if (distanceToBox(span.box, point) - slack >= least) continue;
      const away = measure(span.nearest(point), point);
      if (!nearest || away < least) [nearest, least] = [span, away];
    }
    return nearest;
  }

  private isInRange(from: Box, to: Box): boolean {
    const gap = Math.max(to.minX - from.maxX, from.minX - to.maxX, 0);
    const depth = to.maxY - from.minY + this.settings.stepHeight;
    return gap <= this.proposer.range(depth) + this.settings.width;
  }

  /** Makes one span of runs that can be walked between both ways, so that a staircase is one piece of ground. */
  private joinSteps(runs: Stretch[][]): Span[] {
    const margin = this.settings.width / 16;
    const spans = runs.map((run) => new Span(run, margin));
    const starts = new BoxIndex<{ box: Box; order: number }>(this.settings.height * 4);
    spans.forEach((span, order) => starts.add({ box: boxAround([span.tip(-1)]), order }));
    const canWalk = (from: Span, to: Span, way: number): boolean =>
      this.trials.firstOf(this.proposer.walks(from, to, way)) !== undefined;

    const taken = new Set<Span>();
    const nextOf = (span: Span): Span | undefined =>
      starts
        .in(boxAround([span.tip(1)], this.settings.width + this.settings.stepHeight))
        .sort((a, b) => a.order - b.order)
        .map(({ order }) => spans[order])
        .find(
          (next) =>
            !taken.has(next) &&
            next.box.minX >= span.box.maxX - margin &&
            canWalk(span, next, 1) &&
            canWalk(next, span, -1),
        );
    return spans.flatMap((first) => {
      const flight: Span[] = [];
      for (let span: Span | undefined = first; span && !taken.has(span); span = nextOf(span)) {
        taken.add(span);
        flight.push(span);
      }
      return flight.length < 2
        ? flight
        : new Span(
            flight.flatMap(({ stretches }) => stretches),
            margin,
          );
    });
  }
}
