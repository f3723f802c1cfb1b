// How the public API types bodies and engines. Phaser has types of its own for the same objects, and neither
// those nor `@types/matter-js` can be assigned to the other.
import type Matter from 'matter-js';
import type { Vector } from '../../geometry/Vector.js';

/** Importing `matter-character/phaser` adds Phaser's types to this. */
export interface PhaserTypes {
  /** @internal Left out of the built package. The source hands out Matter's types alone, whatever it imports. */
  isSource: true;
}

type Known<Name extends string, Otherwise> = PhaserTypes extends Record<Name, infer Type> ? Type : Otherwise;

/** What Phaser's types add to a value that the package hands out. */
type Added<Name extends string> = 'isSource' extends keyof PhaserTypes ? unknown : Known<Name, unknown>;

/** A body that the package hands out: a `Matter.Body`, and in a Phaser game a `MatterJS.BodyType` too. */
export type Body = Matter.Body & Added<'body'>;

/** Bodies that the package hands out. In a Phaser game, `includes` takes Phaser's bodies too. */
export type Bodies = Body[] & Added<'bodies'>;

/** A body that the package takes: a `Matter.Body`, or Phaser's `MatterJS.BodyType`. */
export type AnyBody =
  | Matter.Body
  | { readonly id: number; readonly position: Vector; readonly parts: readonly object[] }
  | Known<'spriteBody', never>;

/** An engine that the package takes: a `Matter.Engine`, or Phaser's `MatterJS.Engine`. */
export type AnyEngine = Matter.Engine | { readonly world: object; readonly timing: object };
