import type Matter from 'matter-js';
import type { Vector } from '../geometry/Vector.js';
import { joinOutlines, type Corners } from './joinOutlines.js';
import { staticPolygon } from './matter/staticBodies.js';
import { setSurface } from './surfaces.js';

/** What a body of a level is to a character. */
export type BodyKind = 'solid' | 'one-way' | 'ladder' | 'water' | 'sensor';

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** A rectangle as wide as its cell, which grows while the cells to its right have the same. */
interface Run {
  readonly kind: BodyKind;
  readonly row: number;
  readonly top: number;
  readonly bottom: number;
  readonly corners: Vector[];
}

export const KINDS: readonly BodyKind[] = ['solid', 'one-way', 'ladder', 'water', 'sensor'];

export const WHOLE_CELL: readonly Corners[] = [band(0, 1)];

/** The part of a cell between two heights, as shares of it from its top. */
export function band(top: number, bottom: number): Corners {
  return [
    { x: 1, y: bottom },
    { x: 0, y: bottom },
    { x: 0, y: top },
    { x: 1, y: top },
  ];
}

/** Makes a static body a one-way, a ladder or whatever its kind is. */
export function giveKind(body: Matter.Body, kind: BodyKind): void {
  if (kind === 'one-way') setSurface(body, { oneWay: true });
  if (kind === 'ladder' || kind === 'water') setSurface(body, { [kind]: true });
  for (const part of body.parts) part.isSensor = kind !== 'solid' && kind !== 'one-way';
}

/** Joins the tiles of one grid into few convex bodies: along rows first, so that a level floor has no seam. */
export class TileJoiner {
  /** How many shapes it holds. A row of like rectangles is one. */
  size = 0;
  /** In cells, so that the edges of neighbours are exactly equal. */
  private readonly outlines = new Map<BodyKind, Corners[]>(KINDS.map((kind) => [kind, []]));
  private runs: Run[] = [];

  constructor(
    private readonly cell: CellSize,
    private readonly origin: Readonly<Vector>,
  ) {}

  /** `outlines` are convex and clockwise, in shares of the cell. It is quickest to add each row from left to right. */
  add(column: number, row: number, kind: BodyKind, outlines: readonly Corners[] = WHOLE_CELL): void {
    for (const outline of outlines) {
      const top = topOfBand(outline);
      if (top === undefined) this.keep(kind, placed(outline, column, row));
      else this.addBand(column, row, kind, top, Math.max(outline[0].y, outline[2].y));
    }
  }

  /** Solids come first. */
  bodies(matter: typeof Matter, labelOf: (kind: BodyKind) => string): Matter.Body[] {
    return [...this.outlines].flatMap(([kind, outlines]) => {
      const rows = joinOutlines(outlines, 'y');
      // Each one-way of a stack has a top of its own to stand on.
      return (kind === 'one-way' ? rows : joinOutlines(rows, 'x')).map((corners) => {
        const body = this.bodyOf(matter, corners, labelOf(kind));
        giveKind(body, kind);
        return body;
      });
    });
  }

  private addBand(column: number, row: number, kind: BodyKind, top: number, bottom: number): void {
    for (const run of this.runs) {
      const { corners } = run;
      if (corners[0].x !== column || run.row !== row || run.kind !== kind) continue;
      if (run.top === top && run.bottom === bottom) return void (corners[0].x = corners[3].x = column + 1);
    }
    const corners = placed(band(top, bottom), column, row);
    this.keep(kind, corners);
    this.runs = this.runs.filter((run) => run.row === row && run.corners[0].x >= column);
    this.runs.push({ kind, row, top, bottom, corners });
  }

  private keep(kind: BodyKind, corners: Corners): void {
    this.outlines.get(kind)!.push(corners);
    this.size++;
  }

  private bodyOf(matter: typeof Matter, corners: Corners, label: string): Matter.Body {
    const { width, height } = this.cell;
    const [first] = corners;
    const anchor = { x: this.origin.x + first.x * width, y: this.origin.y + first.y * height };
    const offsets = corners.map(({ x, y }) => ({ x: (x - first.x) * width, y: (y - first.y) * height }));
    return staticPolygon(matter, anchor, offsets, label);
  }
}

function placed(outline: Corners, column: number, row: number): Vector[] {
  return outline.map(({ x, y }) => ({ x: column + x, y: row + y }));
}

/** Undefined unless the outline is an upright rectangle that is as wide as its cell. */
function topOfBand(outline: Corners): number | undefined {
  if (outline.length !== 4) return undefined;
  const [a, b, c, d] = outline;
  const isUpright =
    (a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x) ||
    (a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y);
  return isUpright && Math.min(a.x, c.x) === 0 && Math.max(a.x, c.x) === 1 ? Math.min(a.y, c.y) : undefined;
}
