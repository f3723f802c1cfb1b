import { distanceToSegment } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import type { Piece } from './Piece.js';
import { JOINED, type Stretch } from './Span.js';

/** Stretches are sorted in strips this many pixels wide, since one sort of them all would be a long step. */
const STRIP = 256;

/** Gathers the pieces' stretches that meet or lie on one another into runs, whatever order they come in. */
export function* runsOf(pieces: Iterable<Piece>): Steps<Stretch[][]> {
  const strips = new Map<number, Stretch[]>();
  for (const { ground } of pieces) {
    for (const stretch of ground) {
      const strip = Math.floor(stretch.left.x / STRIP);
      if (!strips.get(strip)?.push(stretch)) strips.set(strip, [stretch]);
    }
    yield 1;
  }

  const runs: Stretch[][] = [];
  let open: { run: Stretch[]; last: Stretch }[] = [];
  for (const strip of [...strips.keys()].sort((a, b) => a - b)) {
    for (const stretch of strips.get(strip)!.sort(compare)) {
      open = open.filter(({ last }) => last.right.x + JOINED >= stretch.left.x);
      const match = open.find(({ last }) => continues(last, stretch));
      if (match) {
        match.run.push(stretch);
        if (stretch.right.x > match.last.right.x) match.last = stretch;
      } else {
        open.push({ run: [stretch], last: stretch });
        runs.push(open[open.length - 1].run);
      }
      yield 2;
    }
  }
  return runs;
}

function continues(last: Stretch, { left, gait, cost }: Stretch): boolean {
  if (gait !== last.gait || cost !== last.cost) return false;
  return distanceToSegment(last.left, last.right, left) <= JOINED;
}

function compare(a: Stretch, b: Stretch): number {
  return (
    a.left.x - b.left.x ||
    a.left.y - b.left.y ||
    a.right.x - b.right.x ||
    a.right.y - b.right.y ||
    Number(a.isFirm) - Number(b.isFirm) ||
    Number(a.isOneWay) - Number(b.isOneWay)
  );
}
