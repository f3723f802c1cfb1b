import { hashOf } from '../../../core/hash.js';
import type { Vector } from '../../../geometry/Vector.js';
import { fingerprintOf } from '../../../world/outlines.js';
import { boxAround, distance, overlap, widened } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import { COARSE_STEP, FINE_STEP, nameOf, type Link, type Move } from '../Move.js';
import type { Piece } from '../terrain/Piece.js';
import type { Terrain } from '../terrain/Terrain.js';
import { without, type Interval } from '../terrain/Zone.js';
import { TRAVERSALS } from '../traversals/index.js';
import { rehearse, type Take } from './rehearse.js';

/** A move must work from rest with coarse steps and with fine ones, to be trusted at any rate. */
const takesOf = ({ longestStep = COARSE_STEP }: Move): Take[] => [
  { dt: longestStep, speed: 0, isBare: true },
  { dt: FINE_STEP, speed: 0 },
];
/** Beyond those that a whole bake used, it remembers this many results. */
const MOST_RECENT = 20_000;
/** An arc is kept in whole steps of this share of the character's width. */
const ARC_STEP = 1 / 96;
/** About how many microseconds it takes to look a result up. */
const LOOKING_UP = 15;

/** The steps in x and y from each point of an arc to the next, without its ends. Null if the move failed. */
export type Result = number[] | null;
export type Entry = [key: string, result: Result];

/** Moves of which the first that works is the link. They are good until the terrain changes. */
export interface Alternatives<M extends Move = Move> {
  moves: M[];
  /** What has come of each so far. One table for all moves would be so large that its growth is a pause. */
  trials?: { entry: Entry; link: Link | undefined }[];
}

/**
 * The results of rehearsals. A key stands for a move and all that is round it, so no result is ever stale, and a
 * door that shuts again finds its old ones.
 */
export class Results {
  /** Those of the last whole bake, or of an import. */
  private entries: readonly Entry[] = [];
  /** A bake has no use for this until the level changes. */
  private index: Map<string, Result> | undefined;
  private readonly recent = new Map<string, Result>();

  get settled(): ReadonlyMap<string, Result> {
    return (this.index ??= new Map(this.entries));
  }

  settle(entries: readonly Entry[]): void {
    this.entries = entries;
    this.index = undefined;
  }

  get(key: string): Result | undefined {
    return this.settled.has(key) ? this.settled.get(key) : this.recent.get(key);
  }

  set(key: string, result: Result): void {
    if (this.recent.size >= MOST_RECENT) this.recent.delete(this.recent.keys().next().value!);
    this.recent.set(key, result);
  }
}

/** Turns moves into links, by rehearsing them on a terrain. */
export class Trials {
  constructor(
    private readonly terrain: Terrain,
    private readonly results: Results,
  ) {}

  /** The first of some moves that the character can make. The results that say so are added to `used`. */
  *firstOf(
    alternatives: Alternatives,
    allows?: (move: Move) => boolean,
    used?: Entry[],
  ): Steps<Link | undefined> {
    const trials = (alternatives.trials ??= []);
    for (const [i, move] of alternatives.moves.entries()) {
      if (allows && !allows(move)) continue;
      if (!trials[i]) {
        const pieces = move.isSure ? [] : this.piecesRound(move);
        const name = nameOf(move);
        const key = `${name} ${(hashOf([fingerprintOfPieces(pieces), move.end.x]) >>> 0).toString(36)}`;
        let result = move.isSure ? [] : this.results.get(key);
        if (result === undefined)
          this.results.set(key, (result = yield* this.perform(move, takesOf(move), pieces)));
        trials[i] = { entry: [key, result], link: this.linkOf(move, name, result) };
        yield LOOKING_UP;
      }
      const { entry, link } = trials[i];
      if (!move.isSure) used?.push(entry);
      if (link) return link;
    }
    return undefined;
  }

  /** Rehearses a move once, and does not remember the result. */
  *attempt(move: Move, name: string, take: Take): Steps<Link | undefined> {
    return this.linkOf(move, name, yield* this.perform(move, [take], this.piecesRound(move)));
  }

  /** Whether nothing that a link passes has moved, come or gone since it was rehearsed. */
  isUnchanged(link: Link): boolean {
    return fingerprintOfPieces(this.piecesAlong(link.arc)) === link.passes;
  }

  private *perform(move: Move, takes: readonly Take[], pieces: readonly Piece[]): Steps<Result> {
    let points: Vector[] | undefined;
    for (const take of takes) if (!(points = yield* rehearse(move, take, pieces, this.terrain))) return null;
    const step = this.terrain.settings.width * ARC_STEP;
    const offsets = points!.flatMap(({ x, y }) => [x - move.start.x, y - move.start.y]);
    return offsets.map(
      (offset, i) => Math.round(offset / step) - Math.round((offsets[i - 2] ?? 0) / step) + 0,
    );
  }

  private linkOf(move: Move, name: string, result: Result): Link | undefined {
    if (!result) return undefined;
    const { settings } = this.terrain;
    const step = settings.width * ARC_STEP;
    const arc = [move.start];
    for (let i = 0; i < result.length; i += 2) {
      const { x, y } = arc[arc.length - 1];
      arc.push({ x: x + result[i] * step, y: y + result[i + 1] * step });
    }
    arc.push(move.end);
    const passed = move.isSure ? [] : this.piecesAlong(arc);
    const cost = TRAVERSALS[move.kind].cost(move, settings) + tollAlong(arc, passed);
    return { ...move, name, arc, cost, passes: fingerprintOfPieces(passed) };
  }

  /** Only these can affect the result. */
  private piecesRound({ course }: Move): Piece[] {
    return this.terrain.piecesIn(widened(course, this.terrain.settings.width / 2));
  }

  private piecesAlong(arc: readonly Vector[]): Piece[] {
    const margin = this.terrain.settings.width / 4;
    const legs = arc.slice(1).map((point, i) => boxAround([arc[i], point], margin));
    return this.terrain
      .piecesIn(boxAround(arc, margin))
      .filter(({ box }) => legs.some((leg) => overlap(leg, box)));
  }
}

function fingerprintOfPieces(pieces: readonly Piece[]): number {
  return fingerprintOf(pieces.map(({ outline }) => outline));
}

/** What costly pieces add to the length of a line. Where they overlap, the dearest counts. */
function tollAlong(line: readonly Vector[], pieces: readonly Piece[]): number {
  const costly = pieces.filter(({ cost }) => cost > 1 && cost < Infinity);
  costly.sort((a, b) => b.cost - a.cost || a.outline.hash - b.outline.hash);
  let toll = 0;
  for (let i = 1; i < line.length && costly.length > 0; i++) {
    const paid: Interval[] = [];
    for (const piece of costly) {
      const inside = piece.costly!.crossing(line[i - 1], line[i]);
      if (!inside) continue;
      for (const [from, to] of without(inside, paid))
        toll += (to - from) * distance(line[i - 1], line[i]) * (piece.cost - 1);
      paid.push(inside);
    }
  }
  return toll;
}
