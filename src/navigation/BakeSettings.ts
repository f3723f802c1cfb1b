import type Matter from 'matter-js';
import { resolveTuning, type CharacterTuning } from '../character/tuning.js';
import { CharacterSettings, filterIn, type ControllerOptions } from '../controller/options.js';
import { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkFunction, checkKeys, checkPositive } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { blocks } from '../world/filters.js';
import { checkEngine, isCharacterBody } from '../world/matter/copies.js';
import type { AnyEngine, Body } from '../world/matter/types.js';
import { surfaceOf } from '../world/surfaces.js';

const SHAPE = [
  'view',
  'width',
  'height',
  'cornerRadius',
  'slopeLimit',
  'stepHeight',
  'collisionFilter',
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
}

/** The options of a bake, checked and complete. */
export interface BakeSettings extends Pick<
  CharacterSettings,
  'view' | 'width' | 'height' | 'box' | 'slopeLimit' | 'stepHeight'
> {
  cornerRadius: number;
  engine: Matter.Engine;
  tuning: CharacterTuning;
  /** Whether a body belongs in the mesh. */
  accepts(body: Matter.Body): boolean;
}

export function resolveBakeSettings(engine: AnyEngine, options: NavMeshOptions): BakeSettings {
  const doing = 'bake a NavMesh';
  checkEngine(doing, engine);
  checkKeys(doing, 'options', options, [...SHAPE, 'tuning', 'ignore']);
  const { tuning: given, ignore = () => false, ...shape } = options;
  const character = new CharacterSettings(doing, { ...shape, position: { x: 0, y: 0 } });
  const { view, width, height, box, slopeLimit, stepHeight } = character;
  const cornerRadius = Math.min(character.cornerRadius, box.inradius);
  const collisionFilter = filterIn(doing, shape);
  const tuning = resolveTuning(given, doing);
  checkPositive(doing, 'walkSpeed', tuning.walkSpeed);
  if (view === 'side') checkPositive(doing, 'gravity', tuning.gravity);
  checkFunction(doing, 'ignore', ignore);

  const accepts = (body: Matter.Body): boolean =>
    body.isStatic &&
    !isCharacterBody(body) &&
    blocks(engine, body, collisionFilter) &&
    (view === 'side' || surfaceOf(body).height > stepHeight) &&
    !ignore(body);
  return { engine, view, width, height, cornerRadius, box, slopeLimit, stepHeight, tuning, accepts };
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
