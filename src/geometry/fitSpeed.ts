/** Fewer moves than this cannot tell a change of speed from scatter. */
const FEWEST_FOR_CURVE = 4;
/** Among this many moves or more, one is an outlier if its speed differs from its neighbours' by this factor. */
const FEWEST_FOR_OUTLIER = 10;
const OUTLIER = 1.4;
/** A curve counts once it explains this many times as much as scatter would. */
const SIGNIFICANCE = 12;

/**
 * The speed at the end of a run of moves whose timing is unsteady. `moves` holds the seconds and the length of
 * each, oldest first. It is a least-squares line through distance against time, which bends into a parabola as
 * far as the bend stands out from the scatter.
 */
export function fitSpeed(moves: readonly number[]): number {
  const speeds: number[] = [];
  for (let i = 0; i < moves.length; i += 2) speeds.push(moves[i + 1] / moves[i]);
  const count = speeds.length;
  if (count >= FEWEST_FOR_OUTLIER) softenLoneOutlier(speeds);

  const times = [0];
  const distances = [0];
  for (let i = 0; i < count; i++) {
    times.push(times[i] + moves[2 * i]);
    distances.push(distances[i] + moves[2 * i] * speeds[i]);
  }
  centre(times);
  centre(distances);
  let speed = takeOut(distances, times);

  if (count >= FEWEST_FOR_CURVE) {
    const squares = times.map((time) => time * time);
    centre(squares);
    const skew = takeOut(squares, times);
    const bend = takeOut(distances, squares);
    const explained = bend * bend * dot(squares, squares);
    const doubt = (SIGNIFICANCE * dot(distances, distances)) / (count - 2);
    if (explained > doubt) speed += (1 - doubt / explained) * bend * (2 * times[count] - skew);
  }
  return Math.min(Math.max(speed, 0), Math.max(...speeds));
}

/** Near one frame a step, a frame is gained or lost less often than a short run of moves suggests. It counts for half. */
function softenLoneOutlier(speeds: number[]): void {
  const differ = (a: number, b: number): boolean => a > OUTLIER * b || b > OUTLIER * a;
  const last = speeds.length - 1;
  let lone = -1;
  for (let i = 0; i <= last; i++) {
    const isOutlier =
      differ(speeds[i], speeds[i > 0 ? i - 1 : 2]) && differ(speeds[i], speeds[i < last ? i + 1 : last - 2]);
    if (isOutlier && lone >= 0) return;
    if (isOutlier) lone = i;
  }
  if (lone >= 0) speeds[lone] = (speeds[lone] + speeds[lone > 0 ? lone - 1 : 1]) / 2;
}

function centre(values: number[]): void {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  for (let i = 0; i < values.length; i++) values[i] -= mean;
}

/** Subtracts from `values` the multiple of `basis` that fits them best, and returns that factor. */
function takeOut(values: number[], basis: readonly number[]): number {
  const factor = dot(values, basis) / dot(basis, basis);
  for (let i = 0; i < values.length; i++) values[i] -= factor * basis[i];
  return factor;
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}
