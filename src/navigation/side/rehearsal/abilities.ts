// What the game's moves let the character do. Their options are the game's, so they are found out by trying.
import type { CharacterStateMachine } from '../../../character/CharacterStateMachine.js';
import type { Move, MoveID } from '../../../moves/shared/Move.js';
import { REACH } from '../../../moves/shared/walls.js';
import type { Outline } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { cornersOf, type Box } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import { measureDash, measureDoubleJump, measureKick, type AirMoves } from './airMoves.js';
import { Stage } from './Stage.js';

const AIR_MOVES: readonly MoveID[] = ['Dash', 'DoubleJump', 'WallSlide', 'LedgeGrab'];
const MOVES: readonly MoveID[] = ['Crouch', 'Ladder', 'Swim', ...AIR_MOVES];
const DT = 1 / 60;
/** Steps in which the character finds its feet and heeds the stick. */
const SETTLING = 4;
/** In pixels, each way. */
const FLOOR_SIZE = 2 ** 16;

/** Plain data: an exported mesh holds it. */
export interface Abilities extends AirMoves {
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
  const air: AirMoves = {};
  if (moves.includes('DoubleJump')) air.doubleJump = yield* measureDoubleJump(yield* onFlatGround(settings));
  if (moves.includes('WallSlide')) air.kick = yield* measureKick(yield* besideAWall(settings));
  for (const action of moves.includes('Dash') ? stage.asked : []) {
    if (action === 'Jump') continue;
    air.dash ??= yield* measureDash(yield* onFlatGround(settings, actionsFor(action)), action);
  }
  return { moves, actions: actionsFor(air.dash?.action), stoop, ...air };
}

/** Those of some moves that a machine has, and has enabled. */
export function enabledMoves(machine: CharacterStateMachine<MoveID>, moves: readonly MoveID[]): MoveID[] {
  return moves.filter((id) => machine.HasState(id) && moveIn(machine, id).enabled !== false);
}

/** Every move, but of those made in the air only these. */
export function movesWithOnly(airMoves: readonly MoveID[]): MoveID[] {
  return MOVES.filter((id) => !AIR_MOVES.includes(id) || airMoves.includes(id));
}

/** Whether a machine must wait before it can make these moves. A rehearsal's never has to. */
export function isCooling(machine: CharacterStateMachine<MoveID>, moves: readonly MoveID[]): boolean {
  return moves.some((id) => machine.HasState(id) && moveIn(machine, id).isCooling);
}

/** A mesh has the links of a move that is still to be found, and each agent takes those that it can make. */
export function enableOnly(machine: CharacterStateMachine<MoveID>, enabled: readonly MoveID[] = MOVES): void {
  for (const id of MOVES) if (machine.HasState(id)) moveIn(machine, id).enabled = enabled.includes(id);
}

/** A character at rest at the origin, with all its moves enabled. */
function* onFlatGround(settings: BakeSettings, actions: readonly string[] = []): Steps<Stage> {
  yield 1000;
  const stage = new Stage(settings, { x: 0, y: 0 }, actions);
  enableOnly(stage.machine);
  yield 1000;
  const box = { minX: -FLOOR_SIZE, maxX: FLOOR_SIZE, minY: settings.height / 2, maxY: FLOOR_SIZE };
  stage.add([solid(box)]);
  for (let i = 0; i < SETTLING; i++) {
    yield 1000;
    stage.step(DT);
  }
  return stage;
}

/** Every input has Run already. */
function actionsFor(action = 'Run'): string[] {
  return action === 'Run' ? [] : [action];
}

function* besideAWall(settings: BakeSettings): Steps<Stage> {
  const stage = yield* onFlatGround(settings);
  const minX = (settings.width / 2) * (1 + REACH);
  stage.add([solid({ minX, maxX: FLOOR_SIZE, minY: -FLOOR_SIZE, maxY: FLOOR_SIZE })]);
  return stage;
}

function solid(box: Box): Outline {
  const surface = { oneWay: false, conveyorSpeed: 0, traction: 1, height: Infinity };
  return { points: cornersOf(box), radius: 0, surface, isSensor: false, hash: 0 };
}

function moveIn(machine: CharacterStateMachine<MoveID>, id: MoveID): Move & { isCooling?: boolean } {
  return machine.GetState(id) as unknown as Move;
}
