// What the game's moves let the character do. Their options are the game's, so they are found out by trying.
import type { CharacterStateMachine } from '../../../character/CharacterStateMachine.js';
import type { Move, MoveID } from '../../../moves/shared/Move.js';
import type { Outline } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { cornersOf } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import { Stage } from './Stage.js';

const MOVES: readonly MoveID[] = ['Crouch', 'Ladder', 'Swim', 'Dash', 'DoubleJump', 'WallSlide', 'LedgeGrab'];
const DT = 1 / 60;
/** Steps in which the character finds its feet and heeds the stick. */
const SETTLING = 4;
/** In pixels, each way. */
const FLOOR_SIZE = 2 ** 16;

/** Plain data: an exported mesh holds it. */
export interface Abilities {
  /** The moves that the machine has, enabled or not. */
  moves: MoveID[];
  /** The actions, beside Jump and Run, that an agent may press. */
  actions: string[];
  /** How much lower it is in a crouch. */
  stoop: number;
}

export function* measureAbilities(settings: BakeSettings): Steps<Abilities> {
  if (!settings.moves) return { moves: [], actions: [], stoop: 0 };
  const stage = yield* onFlatGround(settings);
  const moves = MOVES.filter((id) => stage.machine.HasState(id));
  stage.input.Set('inputV', { x: 0, y: -1 });
  for (let i = 0; i < SETTLING; i++) stage.step(DT);
  const stoop = moves.includes('Crouch') ? settings.height - stage.controller.height : 0;
  return { moves, actions: [], stoop };
}

/** Those of some moves that a machine has, and has enabled. */
export function enabledMoves(machine: CharacterStateMachine<MoveID>, moves: readonly MoveID[]): MoveID[] {
  return moves.filter((id) => machine.HasState(id) && moveIn(machine, id).enabled !== false);
}

/** A mesh has the links of a move that is still to be found, and each agent takes those that it can make. */
export function enableOnly(machine: CharacterStateMachine<MoveID>, enabled: readonly MoveID[] = MOVES): void {
  for (const id of MOVES) if (machine.HasState(id)) moveIn(machine, id).enabled = enabled.includes(id);
}

/** A character at rest at the origin, with all its moves enabled. */
export function* onFlatGround(settings: BakeSettings, actions: readonly string[] = []): Steps<Stage> {
  yield 1000;
  const stage = new Stage(settings, { x: 0, y: 0 }, actions);
  enableOnly(stage.machine);
  yield 1000;
  const box = { minX: -FLOOR_SIZE, maxX: FLOOR_SIZE, minY: settings.height / 2, maxY: FLOOR_SIZE };
  const surface = { oneWay: false, conveyorSpeed: 0, traction: 1, height: Infinity };
  const floor: Outline = { points: cornersOf(box), radius: 0, surface, isSensor: false, hash: 0 };
  stage.add([floor]);
  for (let i = 0; i < SETTLING; i++) {
    yield 1000;
    stage.step(DT);
  }
  return stage;
}

function moveIn(machine: CharacterStateMachine<MoveID>, id: MoveID): Move {
  return machine.GetState(id) as unknown as Move;
}
