import { SEAM } from '../../../geometry/tolerances.js';
import type { Vector } from '../../../geometry/Vector.js';
import { boxAround, cornersOf, widened, type Box } from '../../shapes/plane.js';
import type { Piece } from './Piece.js';
import type { Terrain } from './Terrain.js';

/** One ladder, of however many tiles. */
export type Ladder = Box;

/** The ladders that reach into a box, from left to right. */
export function laddersIn(terrain: Terrain, box: Box): Ladder[] {
  const rungsIn = (area: Box): Piece[] => terrain.piecesIn(area).filter(({ ladder }) => ladder);
  const boxOf = ({ outline }: Piece): Box => boxAround(outline.points, outline.radius);
  const taken = new Set<Piece>();
  const ladders: Ladder[] = [];
  for (const first of rungsIn(box)) {
    if (taken.has(first)) continue;
    const rungs = new Set([first]);
    for (const rung of rungs) {
      taken.add(rung);
      for (const next of rungsIn(widened(boxOf(rung), SEAM)))
        if (areStacked(boxOf(rung), boxOf(next))) rungs.add(next);
    }
    ladders.push(boxAround([...rungs].flatMap((rung) => cornersOf(boxOf(rung)))));
  }
  return ladders.sort((a, b) => a.minX - b.minX || a.minY - b.minY || a.maxX - b.maxX || a.maxY - b.maxY);
}

/** Whether a character there might catch a ladder: one that it is in, or one under its feet. */
export function isByLadder(terrain: Terrain, centre: Vector): boolean {
  const box = {
    ...boxAround([centre], terrain.settings.width / 4),
    maxY: centre.y + terrain.settings.height,
  };
  return terrain.piecesIn(box).some(({ ladder }) => ladder);
}

function areStacked(a: Box, b: Box): boolean {
  const shared = Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX);
  return shared > SEAM && a.minY <= b.maxY + SEAM && b.minY <= a.maxY + SEAM;
}
