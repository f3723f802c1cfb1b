import type Matter from 'matter-js';
import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { resolveTuning, type CharacterTuning } from '../character/tuning.js';
import { CharacterSettings, filterIn, type ControllerOptions } from '../controller/options.js';
import { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkBoolean, checkFunction, checkKeys, checkPositive } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { checkEngine, isCharacterBody } from '../world/matter/copies.js';
import { filterTestOf } from '../world/matter/engine.js';
import type { AnyEngine, Body } from '../world/matter/types.js';
import { isTerrain } from '../world/outlines.js';
import { surfaceOf } from '../world/surfaces.js';

export const BAKE_OPTIONS = [
  'view',
  'width',
  'height',
  'cornerRadius',
  'slopeLimit',
  'stepHeight',
  'collisionFilter',
  'tuning',
  'ignore',
  'run',
  'rides',
  'moves',
] as const;

/** The character that a mesh is for. Each option means, and defaults to, what it does for a character. */
export interface NavMeshOptions extends Pick<
  ControllerOptions,
  'view' | 'width' | 'height' | 'slopeLimit' | 'stepHeight' | 'collisionFilter'
> {
  /** The tuning that the agents' machines have. It is read once. */
  tuning?: Partial<CharacterTuning>;
  /** From 0, a box, to half the shorter side, which is the default. */
  cornerRadius?: number;
  /** Leaves out the bodies for which it is true, such as platforms that never stop moving. */
  ignore?: (body: Body) => boolean;
  /** Side view: whether agents make the jumps that need Run. Default false. */
  run?: boolean;
  /** Side view: whether agents learn the lifts and ferries that they see, and ride them. Default false. */
  rides?: boolean;
  /**
   * Side view: the function that gives the game's machine its moves. It is called on the machines that try links
   * out, so it should add moves and do nothing else.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- The ids of its states are the game's own.
  moves?(fsm: CharacterStateMachine<any, any>): void;
}

/** The options of a bake, checked and complete. */
export interface BakeSettings extends Pick<
  CharacterSettings,
  'view' | 'width' | 'height' | 'box' | 'slopeLimit' | 'stepHeight'
> {
  cornerRadius: number;
  engine: Matter.Engine;
  tuning: CharacterTuning;
  run: boolean;
  rides: boolean;
  moves: NavMeshOptions['moves'];
  collisionFilter: Matter.ICollisionFilter;
  /** Whether a body belongs in the mesh. */
  accepts(body: Matter.Body): boolean;
}

export function resolveBakeSettings(doing: string, engine: AnyEngine, options: NavMeshOptions): BakeSettings {
  checkEngine(doing, engine);
  checkKeys(doing, 'options', options, BAKE_OPTIONS);
  const { tuning: given, ignore = () => false, run = false, rides = false, moves, ...shape } = options;
  const character = new CharacterSettings(doing, { ...shape, position: { x: 0, y: 0 } });
  const { view, width, height, box, slopeLimit, stepHeight } = character;
  const cornerRadius = Math.min(character.cornerRadius, box.inradius);
  const collisionFilter = filterIn(doing, shape);
  const tuning = resolveTuning(given, doing);
  checkPositive(doing, 'walkSpeed', tuning.walkSpeed);
  if (view === 'side') checkPositive(doing, 'gravity', tuning.gravity);
  checkFunction(doing, 'ignore', ignore);
  checkBoolean(doing, 'run', run);
  checkBoolean(doing, 'rides', rides);
  if (moves !== undefined) checkFunction(doing, 'moves', moves);

  const canCollide = filterTestOf(engine);
  const matters = (body: Matter.Body): boolean => {
    const surface = surfaceOf(body);
    if (view === 'side') return !body.isSensor || (moves ? isTerrain(surface) : surface.cost! > 1);
    return surface.cost! > 1 || (!body.isSensor && surface.height > stepHeight);
  };
  const accepts = (body: Matter.Body): boolean =>
    body.isStatic &&
    !isCharacterBody(body) &&
    matters(body) &&
    canCollide(body.collisionFilter, collisionFilter) &&
    !ignore(body);
  const figure = { view, width, height, cornerRadius, box, slopeLimit, stepHeight, collisionFilter };
  return { engine, ...figure, tuning, run, rides, moves, accepts };
}

/** Refuses a controller that could not follow the paths of a mesh. */
export function checkFit(settings: BakeSettings, controller: SuperCharacterController): void {
  const doing = 'create a NavMeshAgent';
  if (!(controller instanceof SuperCharacterController) || controller.destroyed) {
    refuse(doing, 'controller', 'a SuperCharacterController that has not been destroyed', controller);
  }
  if (controller.engine !== settings.engine) {
    throw new Error(
      `Cannot ${doing}: the mesh was baked from another engine. Bake one from the controller's.`,
    );
  }
  const isSide = settings.view === 'side';
  const isCircle = !isSide && settings.box.coreX === 0;
  if (!isCircle && controller.up.y !== -1) {
    refuse(
      doing,
      "the controller's up",
      'the default, { x: 0, y: -1 }, in side view or with corners',
      controller.up,
    );
  }
  const misfits = {
    view: controller.view !== settings.view,
    width: controller.width !== settings.width,
    height: isSide && controller.height !== settings.height,
    cornerRadius: controller.cornerRadius !== settings.cornerRadius,
    slopeLimit: isSide && controller.slopeLimit < settings.slopeLimit,
    stepHeight: controller.stepHeight < settings.stepHeight,
  };
  const name = (Object.keys(misfits) as (keyof typeof misfits)[]).find((key) => misfits[key]);
  if (name) {
    throw new Error(
      `Cannot ${doing}: the controller's ${name} is ${controller[name]}, but the mesh was baked for ${settings[name]}. ` +
        `Bake a mesh with the controller's size and options.`,
    );
  }
}
