// A page may hold several copies of Matter: Phaser bundles its own. Their bodies and ids do not mix.
import Matter from 'matter-js';
import { isObject } from '../../core/checks.js';
import { fail, refuse } from '../../core/errors.js';
import type { AnyBody, AnyEngine } from './types.js';

/** A copy of the Matter library, such as `Phaser.Physics.Matter.Matter`. */
export interface MatterLibrary {
  readonly Engine: object;
  readonly Body: object;
}

/** The modules that this package calls. */
// prettier-ignore
const MODULES = ['Bodies', 'Body', 'Bounds', 'Collision', 'Common', 'Composite', 'Detector', 'Engine', 'Events', 'Pair', 'Sleeping', 'Vertices'];

const copies = /* @__PURE__ */ new WeakMap<Matter.Engine, typeof Matter>();

/** Says which copy of Matter made an engine. All that the package makes for that engine then comes from it. */
export function useMatter(engine: AnyEngine, matter: MatterLibrary): void {
  const doing = 'use a copy of Matter';
  checkIsEngine(doing, engine);
  const copy = resolveMatter(doing, matter ?? null);
  if (copy.Body !== matterOf(engine).Body && copy.Composite.allBodies(engine.world).some(isCharacterBody)) {
    fail(doing, 'this engine has characters that another copy made', 'Call useMatter before creating any.');
  }
  copies.set(engine, copy);
}

/** As `useMatter`, for a copy of which only some modules can be reached. Ours stand in for the rest. */
export function useModules(engine: AnyEngine, modules: { readonly Body: object }): void {
  useMatter(engine, { ...Matter, ...modules });
}

export function matterOf(engine: Matter.Engine): typeof Matter {
  return copies.get(engine) ?? Matter;
}

/** Checks a copy that the user gave. Left out, it is the one that this package imports. */
export function resolveMatter(doing: string, matter: MatterLibrary = Matter): typeof Matter {
  if (!isObject(matter) || !MODULES.every((name) => name in matter)) {
    refuse(doing, 'matter', 'the whole Matter library, such as Phaser.Physics.Matter.Matter', matter);
  }
  return matter as typeof Matter;
}

export function checkEngine(doing: string, engine: AnyEngine): asserts engine is Matter.Engine {
  checkIsEngine(doing, engine);
  // Only Phaser's copy has `Engine.wrap`. A bundler's alias may have made that the one which we import.
  if (isPhasers(engine.world) && !('wrap' in Matter.Engine) && !copies.has(engine)) {
    fail(
      doing,
      "this engine is Phaser's, which has its own copy of Matter",
      'Install CharacterPlugin from matter-character/phaser, ' +
        'or first call useMatter(engine, Phaser.Physics.Matter.Matter).',
    );
  }
}

/** Whether Phaser's copy made this body or composite. It reads the field on every step. */
export function isPhasers(object: object): boolean {
  return 'wrapBounds' in object;
}

function checkIsEngine(doing: string, engine: AnyEngine): asserts engine is Matter.Engine {
  if ((engine as Matter.Engine)?.world?.type !== 'composite') {
    throw new TypeError(
      `Cannot ${doing}: engine must be a Matter engine. Make one with Matter.Engine.create().`,
    );
  }
}

export function checkBody(doing: string, body: AnyBody): asserts body is Matter.Body {
  if ((body as Matter.Body)?.type !== 'body') refuse(doing, 'body', 'a Matter body', body);
}

export function isCharacterBody(body: Matter.Body): boolean {
  return 'isCharacter' in body;
}
