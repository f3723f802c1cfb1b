// Puts a move into a machine. The result is the same in whatever order moves are added.
import type { CharacterStateMachine } from '../../character/CharacterStateMachine.js';
import { checkKeys } from '../../core/checks.js';
import { fail, refuse, show } from '../../core/errors.js';
import type { StateID } from '../../fsm/ids.js';
import type { MoveID } from './Move.js';
import type { MoveState } from './MoveState.js';

export type Machine = CharacterStateMachine<MoveID>;
type Check = (doing: string, name: string, value: never) => void;

/** Of two moves that are wanted on one tick, the earlier begins. */
const PRECEDENCE: readonly MoveID[] = [
  'Ladder',
  'Swim',
  'LedgeGrab',
  'Dash',
  'WallJump',
  'DoubleJump',
  'WallSlide',
  'Crouch',
];

/** Refuses what is not a character's machine. The game's own ids do not concern a move, so they are dropped. */
export function checkMachine<S, T>(doing: string, fsm: CharacterStateMachine<S, T>): Machine {
  if (typeof fsm?.OnTick !== 'function') refuse(doing, 'fsm', 'a CharacterStateMachine', fsm);
  return fsm as unknown as Machine;
}

/** `why` completes "from above, …". */
export function checkSideView(doing: string, { controller }: Machine, why: string): void {
  if (controller.view === 'side') return;
  fail(
    doing,
    `it needs side view, and this character is top-down: from above, ${why}`,
    'Leave this move out. Only addDash and addDoubleJump work in both views.',
  );
}

/** Checks the options that are given, and fills in the rest. */
export function resolveOptions<O extends object>(
  doing: string,
  given: O,
  table: { [K in keyof O]-?: readonly [fallback: O[K], check: Check] },
): Required<O> {
  const names = Object.keys(table) as (keyof O & string)[];
  checkKeys(doing, 'options', given, names);
  const options = {} as O;
  for (const name of names) {
    const [fallback, check] = table[name];
    if (given[name] !== undefined) check(doing, name, given[name] as never);
    options[name] = given[name] ?? fallback;
  }
  return options as Required<O>;
}

/** Adds the states, and the guards between them and those that are there already. */
export function install(doing: string, fsm: Machine, ...states: MoveState[]): void {
  for (const { stateID } of states) {
    if (!fsm.HasState(stateID)) continue;
    fail(
      doing,
      `${show(fsm.name)} already has the state ${show(stateID)}`,
      'Add each move once, and give your own states other ids.',
    );
  }
  for (const state of states) {
    const others = movesIn(fsm);
    fsm.AddState(state);
    for (const id of state.sources) if (fsm.HasState(id)) link(fsm, id, state);
    for (const other of others) if (other.sources.includes(state.stateID)) link(fsm, state.stateID, other);
    if (state.onTick) fsm.OnTick(() => state.onTick!());
    if (state.onReset) fsm.OnReset((point) => state.onReset!(point));
  }
}

/** The state of another move, if the machine has it. A game's own state with that id is not one. */
export function findMove<M extends MoveState>(fsm: Machine, id: MoveID): M | undefined {
  const state = fsm.HasState(id) ? fsm.GetState(id) : undefined;
  return state && 'canBegin' in state ? (state as unknown as M) : undefined;
}

function movesIn(fsm: Machine): MoveState[] {
  return PRECEDENCE.flatMap((id) => findMove(fsm, id) ?? []);
}

function link(fsm: Machine, from: StateID | MoveID, state: MoveState): void {
  const isFirstChoice = (): boolean =>
    state.IsWanted() &&
    movesIn(fsm).find((move) => move === state || (move.sources.includes(from) && move.IsWanted())) === state;
  fsm.GetState(from).SwitchWhen(isFirstChoice, state.stateID, { label: state.label });
}
