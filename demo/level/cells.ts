import Matter from 'matter-js';
import type { Vector } from 'matter-character';

/** The width of a cell in a top-down map. */
export const CELL = 48;

export function cell(column: number, row: number): Vector {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The centres of the cells that hold any of `symbols`. */
export function cellsOf(map: readonly string[], symbols: string): Vector[] {
  return map.flatMap((line, row) =>
    [...line].flatMap((symbol, column) => (symbols.includes(symbol) ? [cell(column, row)] : [])),
  );
}

/** A block on each cell that holds any of `symbols`. */
export function hedgeBodies(map: readonly string[], symbols = '#'): Matter.Body[] {
  return cellsOf(map, symbols).map(({ x, y }) =>
    Matter.Bodies.rectangle(x, y, CELL, CELL, { isStatic: true }),
  );
}
