import type { Vector } from '../../../geometry/Vector.js';
import { BoxIndex } from '../../shapes/BoxIndex.js';
import type { Box } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import type { Piece } from './Piece.js';
import type { Span } from './Span.js';
import { without, type Interval } from './Zone.js';

/** In columns. */
const INDEX_SQUARE = 16;
const SURVEYED = 32;
/** About how many microseconds it takes to find the gaps in a column. */
const SURVEYING = 60;

/** The level in upright columns, for a quick answer to whether a flight is worth trying. */
export class FreeSpace {
  private readonly index: BoxIndex<{ box: Box; piece: Piece }>;
  private readonly entries = new Map<Piece, { box: Box; piece: Piece }>();
  private readonly columns = new Map<number, Interval[]>();

  /** No wall's zone is narrower than two columns. */
  constructor(private readonly columnWidth: number) {
    this.index = new BoxIndex(columnWidth * INDEX_SQUARE);
  }

  add(piece: Piece): void {
    const entry = { box: { ...piece.box, minY: 0, maxY: 0 }, piece };
    this.entries.set(piece, entry);
    this.index.add(entry);
    this.columns.clear();
  }

  delete(piece: Piece): void {
    this.index.delete(this.entries.get(piece)!);
    this.entries.delete(piece);
    this.columns.clear();
  }

  /** The pieces that an upright line may cross. */
  piecesAt(x: number): Piece[] {
    return this.index.in({ minX: x, maxX: x, minY: 0, maxY: 0 }).map(({ piece }) => piece);
  }

  /** Finds the gaps near the ends of a span a few at a time, which `mayConnect` would find all at once. */
  *surveyRound({ box }: Span): Steps {
    for (const end of [box.minX, box.maxX]) {
      const middle = Math.floor(end / this.columnWidth);
      for (let column = middle - SURVEYED; column <= middle + SURVEYED; column++) {
        if (this.columns.has(column)) continue;
        this.gapsIn(column);
        yield SURVEYING;
      }
    }
    yield 3;
  }

  /** False only if walls leave the character's centre no way between two points within a box. */
  mayConnect(from: Vector, to: Vector, { minX, minY, maxX, maxY }: Box): boolean {
    const [first, start, goal, last] = [minX, from.x, to.x, maxX].map((x) =>
      Math.floor(x / this.columnWidth),
    );
    const way = Math.sign(goal - start) || 1;
    const seen = new Set<Interval>();
    const open: [number, Interval][] = [];
    const enter = (column: number, top: number, bottom: number): void => {
      if (column < first || column > last) return;
      for (const gap of this.gapsIn(column)) {
        if (gap[1] < Math.max(top, minY) || gap[0] > Math.min(bottom, maxY) || seen.has(gap)) continue;
        seen.add(gap);
        open.push([column, gap]);
      }
    };
    const slack = this.columnWidth / 8;
    enter(start, from.y - slack, from.y);
    for (let next = open.pop(); next; next = open.pop()) {
      const [column, [top, bottom]] = next;
      if (column === goal && top <= to.y && to.y - slack <= bottom) return true;
      enter(column - way, top, bottom);
      enter(column + way, top, bottom);
    }
    return false;
  }

  /** The heights at which no one wall fills the whole width of a column. */
  private gapsIn(column: number): Interval[] {
    let gaps = this.columns.get(column);
    if (gaps) return gaps;
    const left = column * this.columnWidth;
    const chords = this.piecesAt(left).flatMap(({ solid, isWall }) => {
      const chord = isWall && solid!.chord(left, left + this.columnWidth);
      return chord ? [chord] : [];
    });
    this.columns.set(column, (gaps = without([-Infinity, Infinity], chords)));
    return gaps;
  }
}
