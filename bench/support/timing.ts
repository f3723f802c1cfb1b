export interface TimingOptions {
  /** Untimed calls of each contender, for the compiler to settle. */
  warmUp?: number;
  /** Timed samples of each contender. */
  rounds?: number;
  /** Calls in one sample. Raise it until a sample takes a millisecond or so. */
  calls?: number;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Mean milliseconds for one call, over `calls` calls. */
export function time(run: () => unknown, calls = 1): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) run();
  return (performance.now() - start) / calls;
}

/**
 * Median milliseconds for one call of each contender. They take turns, and a different one starts each
 * round, so that a busy moment on the machine falls on all alike.
 */
export function compare<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { warmUp = 20, rounds = 30, calls = 1 }: TimingOptions = {},
): Record<Name, number> {
  const names = Object.keys(contenders) as Name[];
  const samples = names.map((): number[] => []);
  for (const name of names) time(contenders[name], warmUp);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const index = (round + turn) % names.length;
      samples[index].push(time(contenders[names[index]], calls));
    }
  }
  return Object.fromEntries(names.map((name, i) => [name, median(samples[i])])) as Record<Name, number>;
}
