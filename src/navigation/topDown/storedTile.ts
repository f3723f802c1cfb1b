// A tile as `Export` writes it. Games keep these files, so what is written here may never change its meaning.
import type { Box } from '../shapes/plane.js';
import { Cell, type Corner } from './Cell.js';

/**
 * Four quarters, in reading order; or else the JSON of a `StoredCells`. That is kept as a string, so that
 * an import need not read the tiles that nobody visits.
 */
export type StoredTile = StoredTile[] | string;

type StoredCells = [corners: StoredCorner[], cells: StoredCell[]];
/** In 1024ths of a pixel, from the top left of the tile. */
type StoredCorner = [x: number, y: number, touchesWall: 0 | 1];
/** A hazard's cost is null. Corners and cells are named by their place in the tile's lists. */
type StoredCell = [cost: number | null, island: number, corners: number[], portals: StoredPortal[]];
/** Edge `i` runs from the cell's corner `i` to its next. */
type StoredPortal = [edge: number, to: number];

const UNITS = 1024;

export function writeCells(cells: readonly Cell[], box: Box, numberOf: (island: number) => number): string {
  const corners = [...new Set(cells.flatMap((cell) => cell.corners))];
  const stored: StoredCells = [
    corners.map(({ x, y, touchesWall }) => [
      (x - box.minX) * UNITS,
      (y - box.minY) * UNITS,
      touchesWall ? 1 : 0,
    ]),
    cells.map((cell) => [
      cell.cost < Infinity ? cell.cost : null,
      numberOf(cell.island),
      cell.corners.map((corner) => corners.indexOf(corner)),
      cell.innerPortals.map(({ right, to }) => [cell.corners.indexOf(right), cells.indexOf(to)]),
    ]),
  ];
  return JSON.stringify(stored);
}

export function readCells(text: string, box: Box): Cell[] {
  const [storedCorners, storedCells] = JSON.parse(text) as StoredCells;
  const corners = storedCorners.map(([x, y, touchesWall]): Corner => ({
    x: box.minX + x / UNITS,
    y: box.minY + y / UNITS,
    touchesWall: touchesWall === 1,
  }));
  const cells = storedCells.map(
    ([cost, , rim]) =>
      new Cell(
        rim.map((i) => corners[i]),
        cost ?? Infinity,
      ),
  );
  storedCells.forEach(([, island, , portals], i) => {
    const { corners: rim, innerPortals } = cells[i];
    cells[i].island = island;
    for (const [edge, to] of portals)
      innerPortals.push({ right: rim[edge], left: rim[(edge + 1) % rim.length], to: cells[to] });
  });
  return cells;
}
