import { boxAround } from '../../shapes/plane.js';
import type { Span } from './Span.js';
import type { Terrain } from './Terrain.js';
import { without } from './Zone.js';

/** In widths: how wide of an edge the character passes, if there is room. */
const BERTH = 1 / 6;
/** In widths: how far below the end of a span the width of a chute is taken, beyond the foot's radius. */
const DEPTH = 1 / 48;

/** The room beside the end of a span in which the centre can pass its edge, going down or up. */
export interface Chute {
  left: number;
  right: number;
  /** The best line through it. */
  x: number;
  /** Whether it has a far side near enough to land on by mistake, as a hole in a floor has. */
  isNarrow: boolean;
}

export class Chutes {
  private readonly known = new WeakMap<Span, (Chute | undefined)[]>();

  constructor(private readonly terrain: Terrain) {}

  /** There is none where a span ends at a wall, or at a low step. */
  beside(span: Span, way: number): Chute | undefined {
    let chutes = this.known.get(span);
    if (!chutes) this.known.set(span, (chutes = [this.find(span, -1), this.find(span, 1)]));
    return chutes[way > 0 ? 1 : 0];
  }

  /** The x at which to pass the end of a span. */
  lineBeside(span: Span, way: number): number {
    return this.beside(span, way)?.x ?? span.tip(way).x + 2 * way * BERTH * this.terrain.settings.width;
  }

  /** Whether the character could fall between one span and the next on its right. */
  isBetween(span: Span, next: Span): boolean {
    const [a, b] = [this.beside(span, 1), this.beside(next, -1)];
    return a !== undefined && b !== undefined && a.left < b.right && b.left < a.right;
  }

  private find(span: Span, way: number): Chute | undefined {
    const { width, box } = this.terrain.settings;
    const tip = span.tip(way);
    const depth = box.radius + DEPTH * width;
    const length = 2 * width;
    const [a, b] = [0, length].map((out) => ({ x: tip.x + way * out, y: tip.y + depth }));
    const blocked = this.terrain.piecesIn(boxAround([a, b])).flatMap(({ solid, isWall }) => {
      // A one-way that is higher than the span is being passed through.
      const isSolid = isWall || !(solid?.contains(tip) || solid?.crossing(a, b, 2 * depth));
      const inside = isSolid && solid?.crossing(a, b);
      return inside ? [inside] : [];
    });
    const [open] = without([0, 1], blocked);
    if (!open) return undefined;
    const [near, far] = open.map((share) => share * length);
    if (near >= width) return undefined;
    const [left, right] = [near, far].map((out) => tip.x + way * out).sort((p, q) => p - q);
    const x = tip.x + way * (near + Math.min(BERTH * width, (far - near) / 2));
    return { left, right, x, isNarrow: far - near < width };
  }
}
