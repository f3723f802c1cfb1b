/** `doing` completes "Cannot …"; `allowed` completes "must be …". */
export function refuse(doing: string, name: string, allowed: string, value: unknown): never {
  const Refusal = typeof value === 'number' ? RangeError : TypeError;
  throw new Refusal(`Cannot ${doing}: ${name} must be ${allowed}, but it is ${show(value)}.`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return 'a function';
  if (!isObject(value)) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function checkSeconds(doing: string, name: string, value: number): void {
  if (!(value >= 0 && Number.isFinite(value)))
    refuse(doing, name, 'a finite number of seconds, 0 or more', value);
}

export function checkOneOf(doing: string, name: string, value: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(value)) refuse(doing, name, `one of [${allowed.map(show).join(', ')}]`, value);
}

/** Refuses anything but an object whose keys are all `known`, so that a misspelt option is not ignored. */
export function checkOptions(doing: string, name: string, value: unknown, known: readonly string[]): void {
  if (!isObject(value)) refuse(doing, name, 'an object', value);
  for (const key of Object.keys(value)) checkOneOf(doing, `each key of ${name}`, key, known);
}
