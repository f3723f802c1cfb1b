// Which bodies give a grip. The game's `canGrip` may tell them by anything, identity too, so it is asked about the
// game's own bodies. Its answers are the marks of their outlines, and a rehearsal goes by those.
import type Matter from 'matter-js';
import { findMove, type Machine } from '../../moves/shared/install.js';
import type { MoveState } from '../../moves/shared/MoveState.js';
import type { BodyTest } from '../../moves/shared/spans.js';
import type { Outline } from '../../world/outlines.js';

/** An outline has the mark of each move that cannot hold it. */
const MARKS = { WallSlide: 1, LedgeGrab: 2 } as const;

type Grip = keyof typeof MARKS;

export interface GripTest {
  mark: number;
  canGrip: BodyTest;
}

export function givesGrip({ marks = 0 }: Outline, move: Grip): boolean {
  return (marks & MARKS[move]) === 0;
}

export function marksOf(body: Matter.Body, tests: readonly GripTest[]): number {
  return tests.reduce((marks, { mark, canGrip }) => (canGrip(body) ? marks : marks | mark), 0);
}

/** Makes a machine's moves go by the marks of outlines. Returns the tests that they had. */
export function replaceGripTests(machine: Machine, outlineOf: (body: Matter.Body) => Outline): GripTest[] {
  return (Object.keys(MARKS) as Grip[]).flatMap((id) => {
    const move = findMove<MoveState & { options: { canGrip: BodyTest } }>(machine, id);
    if (!move) return [];
    const { canGrip } = move.options;
    move.options.canGrip = (body) => givesGrip(outlineOf(body), id);
    return { mark: MARKS[id], canGrip };
  });
}
