import { BehaviorTree } from '../behavior/BehaviorTree.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { FSMSystem } from '../fsm/FSMSystem.js';
import { checkFunction, checkKeys } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { ReplayPlayer } from '../replay/ReplayPlayer.js';
import { ReplayRecorder } from '../replay/ReplayRecorder.js';

/** @inline */
export type Subject = FSMSystem<unknown, unknown> | BehaviorTree<unknown>;

/** @inline */
export interface Saveable {
  Save(): unknown;
  Restore(snapshot: never): void;
}

export interface InspectorOptions<A extends string = never> {
  /** The element to fill. Default: it floats at the right of the window. */
  container?: HTMLElement;
  /** Default: the name of the machine or tree. */
  title?: string;
  /** Whose speed and height to plot, and whose world to rewind. Default: that of the first character's machine in the graph. */
  controller?: SuperCharacterController;
  /** Other characters to watch from the start, each as `Show` takes it, so that it finds their history. */
  others?: readonly (Subject | readonly Subject[])[];
  /** One step of the game. Call `inspector.Update(dt)` in its place, and the inspector controls time. */
  tick?: (dt: number) => void;
  /** What changes outside Matter's world, to rewind too. It is restored in this order, after the world. */
  parts?: readonly Saveable[];
  /** Steps from one snapshot to the next. Raise it if they are large. Default: 1. */
  saveEvery?: number;
  /** Adds the buttons that save and load a replay. */
  replay?: {
    /** What the game reads its input from. The inspector calls its `EndStep`, and rewinds it. */
    input: ReplayRecorder<A> | ReplayPlayer<A>;
    /** Starts the game afresh on a file's input, and mounts an inspector on it. It may throw, to refuse. */
    load: (player: ReplayPlayer<A>) => void;
    /** Plain data that playback must reach after each step. */
    state?: () => unknown;
    /** If `state` is only a part of the game, names it, so that the verdict claims no more: `'the player'`. */
    stateCovers?: string;
    /** Plain data to keep in the file, such as the level's name. */
    setup?: unknown;
  };
  /** Called when the panel's close button has unmounted it. */
  onClose?: () => void;
}

/** @inline */
export type ShowOptions = Pick<InspectorOptions, 'title' | 'controller'>;

export type Options = InspectorOptions<string>;
export type ReplayOptions = NonNullable<Options['replay']>;

export const MOUNTING = 'mount an inspector';

export function listSubjects(doing: string, name: string, given: Subject | readonly Subject[]): Subject[] {
  const subjects = [given].flat();
  for (const subject of subjects.length > 0 ? subjects : [subjects]) {
    if (subject instanceof FSMSystem || subject instanceof BehaviorTree) continue;
    refuse(doing, name, 'a machine, a tree or a list of them', subject);
  }
  return subjects;
}

export function checkShowOptions(doing: string, { title, controller }: ShowOptions): void {
  if (title !== undefined && typeof title !== 'string') refuse(doing, 'title', 'a string', title);
  if (controller !== undefined && !isController(controller)) {
    refuse(doing, 'controller', 'a SuperCharacterController', controller);
  }
}

export function checkOptions(options: Options): void {
  const doing = MOUNTING;
  const needTick = ['parts', 'saveEvery', 'replay'] as const;
  checkKeys(doing, 'options', options, [
    'container',
    'title',
    'controller',
    'others',
    'tick',
    ...needTick,
    'onClose',
  ]);
  const { container, others = [], tick, parts = [], saveEvery = 1, replay, onClose } = options;
  if (container !== undefined && !container?.ownerDocument)
    refuse(doing, 'container', 'an element', container);
  checkShowOptions(doing, options);
  if (!Array.isArray(others)) refuse(doing, 'others', 'an array', others);
  if (onClose !== undefined) checkFunction(doing, 'onClose', onClose);
  const needy = needTick.find((name) => options[name] !== undefined);
  if (needy || tick !== undefined) checkFunction(needy ? `${doing} with "${needy}"` : doing, 'tick', tick);
  if (!Array.isArray(parts)) refuse(doing, 'parts', 'an array', parts);
  parts.forEach((part: Partial<Saveable> | undefined, index) => {
    checkFunction(doing, `parts[${index}].Save`, part?.Save);
    checkFunction(doing, `parts[${index}].Restore`, part?.Restore);
  });
  if (!Number.isInteger(saveEvery) || saveEvery < 1) {
    refuse(doing, 'saveEvery', 'a whole number, 1 or more', saveEvery);
  }
  if (replay !== undefined) checkReplay(replay);
}

function checkReplay(replay: ReplayOptions): void {
  const doing = MOUNTING;
  checkKeys(doing, 'replay', replay, ['input', 'load', 'state', 'stateCovers', 'setup']);
  if (!(replay.input instanceof ReplayRecorder || replay.input instanceof ReplayPlayer)) {
    refuse(doing, 'replay.input', 'a ReplayRecorder or a ReplayPlayer', replay.input);
  }
  checkFunction(doing, 'replay.load', replay.load);
  if (replay.state !== undefined) checkFunction(doing, 'replay.state', replay.state);
  if (replay.stateCovers !== undefined && typeof replay.stateCovers !== 'string') {
    refuse(doing, 'replay.stateCovers', 'a string, such as "the player"', replay.stateCovers);
  }
}

export function isController(value: unknown): value is SuperCharacterController {
  return typeof (value as Partial<SuperCharacterController> | undefined)?.MaintainingGround === 'function';
}
