// Long work is written as generators, so that a bake can be done at once or a little at a time.

/** Work that can pause. Each yield gives about how many microseconds it has spent since the one before. */
export type Steps<Result = void> = Generator<number, Result, void>;

/** In those microseconds. The first slices are short, since code runs many times slower until it is compiled. */
const FIRST_SLICE = 10;
const LONGEST_SLICE = 600;
const GROWTH = 1.01;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Pauses about once a slice. Work is counted and not timed, so a bake takes the same steps everywhere. */
export function* inSlices<Result>(steps: Steps<Result>): Generator<void, Result, void> {
  for (let slice = FIRST_SLICE, spent = 0; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    spent += step.value;
    if (spent < slice) continue;
    yield;
    spent = 0;
    slice = Math.min(slice * GROWTH, LONGEST_SLICE);
  }
}

/** Does about this many microseconds of some work, and abandons the rest. */
export function partly(steps: Steps<unknown>, microseconds: number): void {
  let spent = 0;
  for (const work of steps) if ((spent += work) >= microseconds) return;
}
