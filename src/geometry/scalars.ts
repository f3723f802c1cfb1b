export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Slows `speed` to `allowed`, but never reverses it or speeds it up. */
export function slowTo(speed: number, allowed: number): number {
  return clamp(allowed, Math.min(speed, 0), Math.max(speed, 0));
}

/** The same angle within (-π, π]. */
export function wrapAngle(angle: number): number {
  if (angle > -Math.PI && angle <= Math.PI) return angle;
  return angle - 2 * Math.PI * Math.ceil((angle - Math.PI) / (2 * Math.PI));
}
