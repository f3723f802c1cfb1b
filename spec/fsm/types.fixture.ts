// Compiled by types.spec.ts, never run. A line that should fail and does not is an error too.
import {
  type Coroutine,
  FSMState,
  FSMSystem,
  NestedState,
  StateID,
  StateMachine,
  toMermaid,
  Transition,
  validate,
  WaitForSeconds,
  WaitUntil,
} from 'matter-character/fsm';

declare function near(): boolean;

// prettier-ignore
const enemy = StateMachine.Create<'patrol' | 'chase'>('enemy')
  .Build('patrol').OnEnter(s => s.stateID).OnStay(s => s.fsm.deltaTime).OnExit(s => s.fsm).SwitchWhen(() => near(), 'chase').Complete()
  .Build('chase').SwitchWhen(s => s.fsm.timeInState > 3, 'patrol').Complete();
toMermaid(enemy);
validate(enemy);

// @ts-expect-error A misspelt state.
enemy.Build('petrol');
// @ts-expect-error A misspelt target.
enemy.Build('patrol').SwitchWhen(near, 'chaise');
// @ts-expect-error A misspelt target.
enemy.Build('patrol').SwitchAfter(1, 'chaise');
// @ts-expect-error A misspelt target.
enemy.anyState.SwitchWhen(near, 'chaise');
// @ts-expect-error A misspelt state.
enemy.Switch('chaise');
// @ts-expect-error A misspelt state, inside a callback.
enemy.Build('patrol').OnStay((s) => s.fsm.Switch('chaise'));
// @ts-expect-error A misspelt state.
enemy.AddState(new NestedState('chaise', []));

enemy.Build('patrol', { laps: 0 }).OnEnter((s) => s.data.laps++);
// @ts-expect-error A misspelt field of the state's data.
enemy.Build('patrol', { laps: 0 }).OnEnter((s) => s.data.lapse++);

class Chase extends FSMState<'patrol' | 'chase'> {
  Reason(): void {}
  Act(): void {}
}
enemy.AddState(new Chase('chase'));

class Idle extends FSMState {
  constructor() {
    super();
    this.stateID = StateID.CharacterIdle;
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    // @ts-expect-error A state where a transition belongs.
    this.AddTransition(StateID.CharacterWalk, StateID.CharacterWalk);
  }
  Reason(): void {}
  Act(): void {}
}

enum Move {
  Dash,
}
class Dash extends FSMState<StateID | 'Dash', Transition | Move> {
  Reason(): void {
    this.fsm.PerformTransition(Transition.CharacterFall);
  }
  Act(): void {
    this.StartCoroutine(function* () {
      yield WaitForSeconds(1);
      yield new WaitUntil(near);
      yield null;
      yield;
    });
  }
}

function* blink(): Coroutine {
  yield WaitForSeconds(1);
}
enemy.StopCoroutine(enemy.StartCoroutine(blink()));

const hero = new FSMSystem<StateID | 'Dash', Transition | Move>();
hero.AddState(new Idle());
hero.AddState(new Dash('Dash'));
hero.AddState(new NestedState('Dash', [enemy, new FSMSystem()], { remember: true }));
hero.GetState(StateID.CharacterIdle).AddTransition(Move.Dash, 'Dash');
// @ts-expect-error A misspelt transition.
hero.PerformTransition('Dsh');
// @ts-expect-error A state with ids that the machine does not have.
hero.AddState(new Chase('chase'));
