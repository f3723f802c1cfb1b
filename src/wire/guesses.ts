// Many of a character's numbers are as in any other, or follow from earlier ones to within rounding. Each is
// written as its difference from a guess. A bad guess costs bytes, and nothing else. Only arithmetic that every
// JavaScript engine does alike may be used here.
import { CharacterData } from '../controller/CharacterData.js';
import { GroundKind } from '../controller/ground/Footing.js';
import { asNumber } from './Reader.js';
import type { Guess } from './tags.js';

type Field = Parameters<typeof CharacterData.indexOf>[0];
/** Gives any field that comes before the one guessed. */
type Earlier = (field: Field) => number;
type Rule = (earlier: Earlier, dt: number) => number;

const RADIUS = 12;

/** For a character of the default size and tuning, on the ground. The rest are guessed to be as they began. */
const RULES: Partial<Record<Field, Rule>> = {
  acceleration: () => 2400,
  wantedVertical: () => -900,
  verticalAcceleration: () => 1800,
  wantedHeading: (earlier) => earlier('heading'),
  turnSpeed: () => 18,
  clamping: () => 1,
  groundKind: () => GroundKind.Face,
  groundOrder: () => 0,
  groundY: () => -2 * RADIUS,
  groundNormalX: (earlier) => -earlier('groundX') / RADIUS + 0,
  groundNormalY: (earlier) => Math.sqrt(Math.max(1 - earlier('groundNormalX') * earlier('groundNormalX'), 0)),
  travelX: (earlier, dt) => earlier('speedRight') * earlier('groundNormalY') * dt + 0,
  travelY: (earlier) => earlier('travelX') * slopeOf(earlier) + 0,
  worldSpeedX: (earlier, dt) => earlier('travelX') / dt || 0,
  worldSpeedY: (earlier, dt) =>
    (earlier('groundKind') === GroundKind.Face && earlier('speedUp') === 0
      ? earlier('worldSpeedX') * slopeOf(earlier)
      : earlier('travelY') / dt) || 0,
  isNew: () => 0,
  width: () => 2 * RADIUS,
  height: () => 4 * RADIUS,
};

/** `dt` is the likely length of its last step. */
export function guessNumbers(dt: number): Guess {
  return (index, values) => {
    const rule = RULES[CharacterData.fields[index]];
    if (!rule) return CharacterData.initial[index];
    return rule((field) => asNumber(values[CharacterData.indexOf(field)]), dt);
  };
}

function slopeOf(earlier: Earlier): number {
  return earlier('groundNormalX') / earlier('groundNormalY') || 0;
}
