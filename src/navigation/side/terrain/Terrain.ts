import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { CustomLink, CustomLinks } from '../../CustomLinks.js';
import { BoxIndex } from '../../shapes/BoxIndex.js';
import { boxAround, cornersOf, distance, distanceToBox, type Box } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import type { Abilities } from '../rehearsal/abilities.js';
import { Chutes } from './Chutes.js';
import { findGround } from './findGround.js';
import { FreeSpace } from './FreeSpace.js';
import { Piece } from './Piece.js';
import { placeNear, type Place } from './places.js';
import { runsOf } from './runs.js';
import { Span } from './Span.js';
import { findWalls } from './walls.js';

/** Whether the character can walk from the end of one span onto another. `way` is 1 for rightward. */
export type StepTest = (from: Span, to: Span, way: number) => Steps<boolean>;

export interface PlacedLink {
  link: CustomLink;
  start: Place;
  end: Place;
}

/** The level seen from the side: its pieces, and the spans of ground that they leave. */
export class Terrain {
  spans: Span[] = [];
  /** Holds all the spans. */
  bounds: Box = boxAround([]);
  readonly freeSpace: FreeSpace;
  readonly chutes = new Chutes(this);
  private readonly pieces = new Map<Outline, Piece>();
  private readonly pieceIndex: BoxIndex<Piece>;
  private spanIndex: BoxIndex<Span>;
  private readonly squareSize: number;
  private placed: { of: CustomLinks['all']; links: PlacedLink[] } | undefined;

  constructor(
    readonly settings: BakeSettings,
    readonly abilities: Abilities,
    private readonly added: CustomLinks,
  ) {
    this.squareSize = 6 * Math.max(settings.width, settings.height);
    this.pieceIndex = new BoxIndex(this.squareSize);
    this.spanIndex = new BoxIndex(this.squareSize);
    this.freeSpace = new FreeSpace(settings.width / 2);
  }

  /** Finds the ground again near these outlines. */
  *change(removed: readonly Outline[], added: readonly Outline[], canStep: StepTest): Steps {
    const { settings, abilities, pieces, pieceIndex, freeSpace } = this;
    const changed = removed.map((outline) => pieces.get(outline)!);
    for (const piece of changed) {
      pieces.delete(piece.outline);
      pieceIndex.delete(piece);
      freeSpace.delete(piece);
    }
    for (const outline of added) {
      const piece = new Piece(outline, settings, abilities);
      changed.push(piece);
      pieces.set(outline, piece);
      pieceIndex.add(piece);
      freeSpace.add(piece);
      yield 25;
    }
    const done = new Set<Piece>();
    for (const { box } of changed) {
      for (const piece of done.size < pieces.size ? pieceIndex.in(box) : []) {
        if (done.has(piece)) continue;
        done.add(piece);
        const neighbours = pieceIndex.in(piece.box);
        piece.ground = findGround(piece, neighbours, settings, abilities.stoop);
        if (abilities.kick) piece.walls = findWalls(piece, neighbours, settings);
        yield 15 + 2 * neighbours.length;
      }
      yield 3;
    }
    yield* this.findSpans(canStep);
    this.placed = undefined;
  }

  /** The game's own links, with their ends on the ground. */
  customLinks(): PlacedLink[] {
    const { all } = this.added;
    if (this.placed?.of !== all) {
      const links = all.flatMap((link) => {
        const [start, end] = [link.from, link.to].map((point) => placeNear(this, point));
        return start && end ? { link, start, end } : [];
      });
      this.placed = { of: all, links };
    }
    return this.placed.links;
  }

  piecesIn(box: Box): Piece[] {
    return this.pieceIndex.in(box);
  }

  /** In the order of `spans`. */
  spansIn(box: Box): Span[] {
    return this.spanIndex.in(box).sort((a, b) => a.order - b.order);
  }

  /** The first span straight below a point. */
  spanBelow({ x, y }: Vector): Span | undefined {
    let first: Span | undefined;
    let level = Infinity;
    for (const span of this.spansIn({ minX: x, maxX: x, minY: y, maxY: Math.max(y, this.bounds.maxY) })) {
      const ground = span.at(x).y;
      if (ground >= y && ground < level) [first, level] = [span, ground];
    }
    return first;
  }

  /** The span with the least `measure`, which is at least the distance to it less `slack`. */
  spanNear(point: Vector, measure: (span: Span) => number, slack = 0): Span | undefined {
    const farthest = Math.max(...cornersOf(this.bounds).map((corner) => distance(corner, point)));
    for (let reach = this.squareSize / 2; this.spans.length > 0; reach *= 4) {
      let nearest: Span | undefined;
      let least = Infinity;
      for (const span of this.spansIn(boxAround([point], reach))) {
        if (distanceToBox(span.box, point) - slack >= least) continue;
        const away = measure(span);
        if (away < least) [nearest, least] = [span, away];
      }
      if (least + slack <= reach || reach > farthest) return nearest;
    }
    return undefined;
  }

  /** Whether the centre can follow a line without meeting a wall or a hazard. */
  isClear(line: readonly Vector[]): boolean {
    const isBarred = (a: Vector, b: Vector): boolean =>
      this.piecesIn(boxAround([a, b])).some(({ barrier }) => barrier?.crossing(a, b));
    return !line.some((point, i) => i > 0 && isBarred(line[i - 1], point));
  }

  isInWater(point: Vector): boolean {
    return this.piecesIn(boxAround([point])).some(({ water }) => water?.contains(point));
  }

  private *findSpans(canStep: StepTest): Steps {
    const margin = this.settings.width / 16;
    const pieces: Span[] = [];
    for (const run of yield* runsOf(this.pieces.values())) {
      pieces.push(new Span(run, margin));
      yield 3 + run.length;
    }
    yield* this.file(pieces);

    // Runs that can be walked between both ways make one span, so that a staircase is one piece of ground.
    const spans: Span[] = [];
    const taken = new Set<Span>();
    for (const first of pieces) {
      const flight: Span[] = [];
      for (let span: Span | undefined = first; span && !taken.has(span);) {
        taken.add(span);
        flight.push(span);
        span = yield* this.nextStair(span, taken, canStep);
      }
      const stretches = flight.flatMap((span) => span.stretches);
      if (flight.length > 0) spans.push(flight.length === 1 ? first : new Span(stretches, margin));
      yield 3;
    }
    yield* this.file(spans);
  }

  private *nextStair(span: Span, taken: Set<Span>, canStep: StepTest): Steps<Span | undefined> {
    const { width, stepHeight } = this.settings;
    for (const next of this.spansIn(boxAround([span.tip(1)], width + stepHeight))) {
      const isAlike = next.gait === span.gait && next.cost === span.cost;
      if (taken.has(next) || !isAlike || next.box.minX < span.box.maxX - width / 16) continue;
      if (this.chutes.isBetween(span, next)) continue;
      if ((yield* canStep(span, next, 1)) && (yield* canStep(next, span, -1))) return next;
    }
    return undefined;
  }

  private *file(spans: Span[]): Steps {
    this.spans = spans;
    this.spanIndex = new BoxIndex(this.squareSize);
    this.bounds = boxAround([]);
    for (const [order, span] of spans.entries()) {
      span.order = order;
      this.spanIndex.add(span);
      this.bounds = boxAround(cornersOf(span.box).concat(order > 0 ? cornersOf(this.bounds) : []));
      yield 2;
    }
  }
}
