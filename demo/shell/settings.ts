import type { CharacterTuning } from 'matter-character';
import type { Conditions } from '../scenes/rollback/Link.js';

/**
 * What the player has changed, as for a character of the usual size. Whatever is missing has the scene's own
 * value. It is replaced, never changed.
 */
export type Settings = Readonly<Partial<CharacterTuning & Conditions>>;

export interface Range {
  min: number;
  max: number;
  step: number;
}

export const tuningRanges = {
  walkSpeed: { min: 20, max: 600, step: 1 },
  runSpeed: { min: 20, max: 900, step: 1 },
  walkAcceleration: { min: 100, max: 8000, step: 10 },
  airAcceleration: { min: 0, max: 8000, step: 10 },
  turnSpeed: { min: 1, max: 40, step: 0.5 },
  gravity: { min: 200, max: 5000, step: 10 },
  fallGravityScale: { min: 0.25, max: 4, step: 0.05 },
  apexGravityScale: { min: 0.1, max: 2, step: 0.05 },
  jumpHeight: { min: 8, max: 300, step: 1 },
  maxFallSpeed: { min: 100, max: 2000, step: 10 },
  coyoteTime: { min: 0, max: 0.5, step: 0.01 },
  jumpBufferTime: { min: 0, max: 0.5, step: 0.01 },
  platformInheritance: { min: 0, max: 1, step: 0.05 },
} satisfies Partial<Record<keyof CharacterTuning, Range>>;

/** The tuning that is measured in pixels, and so grows with the character. */
const LENGTHS: readonly string[] = [
  'walkSpeed',
  'runSpeed',
  'walkAcceleration',
  'airAcceleration',
  'gravity',
  'jumpHeight',
  'maxFallSpeed',
] satisfies (keyof CharacterTuning)[];

export const linkRanges = {
  delay: { min: 0, max: 500, step: 5 },
  jitter: { min: 0, max: 200, step: 5 },
  loss: { min: 0, max: 100, step: 5 },
} satisfies Record<keyof Conditions, Range>;

const ranges: Partial<Record<string, Range>> = { ...tuningRanges, ...linkRanges };
const switches: readonly string[] = ['clamping', 'limitSlopes', 'strafe'] satisfies (keyof CharacterTuning)[];

/** Keeps those that the controls could have set: people can edit both a replay and the browser's storage. */
export function readSettings(data: unknown): Settings {
  const isSound = ([name, value]: [string, unknown]): boolean => {
    if (typeof value === 'boolean') return switches.includes(name);
    const range = ranges[name];
    return typeof value === 'number' && range !== undefined && value >= range.min && value <= range.max;
  };
  return Object.fromEntries(Object.entries(data ?? {}).filter(isSound));
}

/** What a setting is multiplied by in a scene of this scale. */
export function factorOf(name: string, scale: number): number {
  return LENGTHS.includes(name) ? scale : 1;
}

/** The values that feel the same to a character of `scale` times the usual size, rounded to be read. */
export function atScale(settings: Settings, scale: number): Settings {
  const entries = Object.entries(settings).map(([name, value]) => {
    const factor = factorOf(name, scale);
    return [name, factor === 1 ? value : Math.round(Number(value) * factor * 100) / 100];
  });
  return Object.fromEntries(entries);
}

/** A whole tuning, as a program would give it. */
export function tuningAsCode(tuning: CharacterTuning): string {
  const lines = Object.entries(tuning).map(([name, value]) => `  ${name}: ${value},\n`);
  return `const tuning = {\n${lines.join('')}};\n`;
}
