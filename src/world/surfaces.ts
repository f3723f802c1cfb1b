import type Matter from 'matter-js';
import { checkBoolean, checkFinite, checkKeys, checkNotNegative, checkRate } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { checkBody } from './matter/copies.js';
import type { AnyBody } from './matter/types.js';

/** How a body treats the characters that touch it. */
export interface Surface {
  /** Holds a character that comes from above (along its up), and lets it through from elsewhere. */
  oneWay: boolean;
  /** Pixels a second toward the right of whoever stands on it. In top-down view, along the body's own x axis. */
  conveyorSpeed: number;
  /** Scales acceleration on it: 1 is normal and 0.1 is ice. */
  traction: number;
  /** In top-down view, the elevation of its top. The default, Infinity, is a wall. */
  height: number;
  /** On a sensor: a character with `addLadders` can climb in it. Default false. */
  ladder?: boolean;
  /** On a sensor: a character with `addSwimming` swims in it. Default false. */
  water?: boolean;
  /** For navigation: multiplies the cost of distance in this sensor or on this ground. `Infinity` keeps agents out. Default 1. */
  cost?: number;
}

const PLAIN: Readonly<Surface> = {
  oneWay: false,
  conveyorSpeed: 0,
  traction: 1,
  height: Infinity,
  ladder: false,
  water: false,
  cost: 1,
};

/** Gives a body surface properties. Those left out stay as they were. */
export function setSurface(body: AnyBody, properties: Partial<Surface>): void {
  const doing = 'set a surface';
  checkBody(doing, body);
  checkKeys(doing, 'properties', properties, Object.keys(PLAIN));
  const old = surfaceOf(body.parent);
  const {
    oneWay = old.oneWay,
    conveyorSpeed = old.conveyorSpeed,
    traction = old.traction,
    height = old.height,
    ladder = old.ladder!,
    water = old.water!,
    cost = old.cost!,
  } = properties;
  checkBoolean(doing, 'oneWay', oneWay);
  checkFinite(doing, 'conveyorSpeed', conveyorSpeed);
  checkNotNegative(doing, 'traction', traction);
  checkRate(doing, 'height', height);
  checkBoolean(doing, 'ladder', ladder);
  checkBoolean(doing, 'water', water);
  if (!(typeof cost === 'number' && cost >= 1)) refuse(doing, 'cost', '1 or more, or Infinity', cost);
  // A new object each time, so that a change shows by identity.
  body.parent.plugin.characterSurface = { oneWay, conveyorSpeed, traction, height, ladder, water, cost };
}

export function surfaceOf(body: Matter.Body): Readonly<Surface> {
  return body.plugin.characterSurface ?? PLAIN;
}
