export function quote(id: unknown): string {
  return `"${String(id)}"`;
}

/** `doing` completes "Cannot …"; `why` gives the cause, then the cure. */
export function refuse(doing: string, why: string): never {
  throw new Error(`Cannot ${doing}: ${why}.`);
}

export function checkSeconds(doing: string, name: string, value: number): number {
  if (!(Number.isFinite(value) && value >= 0)) {
    refuse(doing, `${name} must be a finite number, 0 or more, but it is ${quote(value)}`);
  }
  return value;
}

export function checkFunction<F>(doing: string, value: F): F {
  if (typeof value !== 'function') refuse(doing, `it must be a function, but it is ${quote(value)}`);
  return value;
}
