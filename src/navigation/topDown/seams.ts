import type { Box } from '../shapes/plane.js';
import type { Cell, Corner } from './Cell.js';

/** A cell's edge along the rim of its tile. */
export interface Seam {
  cell: Cell;
  right: Corner;
  left: Corner;
}

export function seamsOf(cells: readonly Cell[], { minX, minY, maxX, maxY }: Box): Seam[] {
  const seams: Seam[] = [];
  for (const cell of cells) {
    cell.corners.forEach((right, i, rim) => {
      const left = rim[(i + 1) % rim.length];
      const isOnRim =
        (right.x === left.x && (left.x === minX || left.x === maxX)) ||
        (right.y === left.y && (left.y === minY || left.y === maxY));
      if (isOnRim) seams.push({ cell, right, left });
    });
  }
  return seams;
}

/** Gives our cell a portal along whatever length the two seams share. */
export function openPortal(ours: Seam, theirs: Seam): void {
  const isUpright = ours.left.x === ours.right.x;
  const areInLine = isUpright
    ? theirs.left.x === ours.left.x && theirs.right.x === ours.left.x
    : theirs.left.y === ours.left.y && theirs.right.y === ours.left.y;
  if (!areInLine) return;
  const along = isUpright ? 'y' : 'x';
  const sign = Math.sign(ours.left[along] - ours.right[along]);
  const inner = (a: Corner, b: Corner, inward: number): Corner =>
    ((a[along] - b[along]) * inward || (a.touchesWall ? 1 : -1)) > 0 ? a : b;
  const right = inner(ours.right, theirs.left, sign);
  const left = inner(ours.left, theirs.right, -sign);
  if ((left[along] - right[along]) * sign > 0) ours.cell.allPortals!.push({ right, left, to: theirs.cell });
}
