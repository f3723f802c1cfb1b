import type { Vector } from './Vector.js';

/** A value as an error message should show it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if ('x' in value && 'y' in value) return `{ x: ${String(value.x)}, y: ${String(value.y)} }`;
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** `doing` completes "Cannot …"; `allowed` completes "must be …". */
export function refuse(doing: string, name: string, allowed: string, value: unknown): never {
  const Refusal = typeof value === 'number' ? RangeError : TypeError;
  throw new Refusal(`Cannot ${doing}: ${name} must be ${allowed}, but it is ${show(value)}.`);
}

export function checkFinite(doing: string, name: string, value: number): void {
  if (!Number.isFinite(value)) refuse(doing, name, 'a finite number', value);
}

export function checkPositive(doing: string, name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuse(doing, name, 'a positive, finite number', value);
}

export function checkNotNegative(doing: string, name: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0)) refuse(doing, name, 'a finite number, 0 or more', value);
}

/** For rates and limits, where Infinity means instant or unlimited. */
export function checkRate(doing: string, name: string, value: number): void {
  if (!(typeof value === 'number' && value >= 0)) refuse(doing, name, '0 or more, or Infinity', value);
}

export function checkBoolean(doing: string, name: string, value: boolean): void {
  if (typeof value !== 'boolean') refuse(doing, name, 'true or false', value);
}

export function checkFunction(doing: string, name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(doing, name, 'a function', value);
}

export function checkVector(doing: string, name: string, value: Readonly<Vector>): void {
  // Not `value?.x`, which would make V8 box the number.
  if (!(value && Number.isFinite(value.x) && Number.isFinite(value.y))) {
    refuse(doing, name, 'an { x, y } of finite numbers', value);
  }
}

/** Refuses anything but an object whose keys are all `known`, so that a misspelt option is not ignored. */
export function checkKeys(doing: string, name: string, value: object, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null) refuse(doing, name, 'an object', value);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`Cannot ${doing}: "${unknown}" is unknown in ${name}. Allowed: ${known.join(', ')}.`);
  }
}
