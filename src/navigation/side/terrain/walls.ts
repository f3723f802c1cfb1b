// The walls that the character can kick off.
import { clamp } from '../../../geometry/scalars.js';
import { SEAM } from '../../../geometry/tolerances.js';
import type { Vector } from '../../../geometry/Vector.js';
import { MAX_LEAN, REACH } from '../../../moves/shared/walls.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { between, distance } from '../../shapes/plane.js';
import { givesGrip } from '../grips.js';
import type { Piece } from './Piece.js';
import { without } from './Zone.js';

/** The line that the character's centre follows beside a wall, half way between touching it and losing it. */
export interface Wall {
  top: Vector;
  bottom: Vector;
  /** The way that it faces: 1 is right. */
  way: number;
}

/** The parts of a piece's sides that give a grip, and that nothing is in the way of. */
export function findWalls(piece: Piece, neighbours: readonly Piece[], settings: BakeSettings): Wall[] {
  const { points, radius } = piece.outline;
  if (!piece.isWall || piece.deadly || radius > 0 || !givesGrip(piece.outline, 'WallSlide')) return [];
  return points.flatMap((a, i) => {
    const b = points[(i + 1) % points.length];
    const lean = Math.abs(b.x - a.x) / distance(a, b);
    if (!(lean <= MAX_LEAN)) return [];
    const way = Math.sign(b.y - a.y);
    const away = (settings.width / 2) * (1 + REACH) + settings.box.coreY * lean;
    const [top, bottom] = (way > 0 ? [a, b] : [b, a]).map(({ x, y }) => ({ x: x + way * away, y }));
    const covered = neighbours.flatMap(({ barrier }) => {
      const inside = barrier?.crossing(top, bottom);
      return inside ? [inside] : [];
    });
    return without([0, 1], covered).map(([from, to]) => ({
      top: between(top, bottom, from),
      bottom: between(top, bottom, to),
      way,
    }));
  });
}

/** The walls of some pieces, with those that run on from each other joined, from the top down. */
export function wallsOf(pieces: readonly Piece[]): Wall[] {
  const parts = pieces.flatMap(({ walls }) => walls);
  parts.sort((a, b) => a.top.y - b.top.y || a.top.x - b.top.x || a.bottom.y - b.bottom.y || a.way - b.way);
  const joined: Wall[] = [];
  for (const part of parts) {
    const above = joined.find(
      (wall) => wall.way === part.way && distance(pointOn(wall, part.top.y), part.top) <= SEAM,
    );
    if (!above) joined.push({ ...part });
    else if (part.bottom.y > above.bottom.y) above.bottom = part.bottom;
  }
  return joined;
}

/** The point at a height, or at the nearer end. */
export function pointOn({ top, bottom }: Wall, y: number): Vector {
  return between(top, bottom, clamp((y - top.y) / (bottom.y - top.y || 1), 0, 1));
}
