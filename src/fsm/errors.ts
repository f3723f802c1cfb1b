export function quote(id: unknown): string {
  return `"${String(id)}"`;
}

/** `doing` completes "Cannot …"; `why` gives the cause, then the cure. */
export function refuse(doing: string, why: string): never {
  throw new Error(`Cannot ${doing}: ${why}.`);
}

export function refuseValue(doing: string, name: string, allowed: string, value: unknown): never {
  refuse(doing, `${name} must be ${allowed}, but it is ${quote(value)}`);
}

export function checkSeconds(doing: string, name: string, value: number): number {
  return Number.isFinite(value) && value >= 0
    ? value
    : refuseValue(doing, name, 'a finite number, 0 or more', value);
}

export function checkFunction<F>(doing: string, value: F): F {
  return typeof value === 'function' ? value : refuseValue(doing, 'it', 'a function', value);
}
