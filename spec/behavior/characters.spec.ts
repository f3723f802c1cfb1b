import { CharacterStateMachine, StateID, SuperCharacterController, VirtualInput } from 'matter-character';
import { BehaviorTree, MachineTask, TreeState, Wait } from 'matter-character/behavior';
import Matter from 'matter-js';
import { Failure, Running } from './recorder.js';

function onALedge() {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, Matter.Bodies.rectangle(0, 20, 200, 40, { isStatic: true }));
  const input = new VirtualInput();
  const controller = new SuperCharacterController(engine, { position: { x: 0, y: -24 } });
  const fsm = new CharacterStateMachine(controller, input);
  function run(steps, tick) {
    for (let step = 0; step < steps; step++) {
      tick();
      Matter.Engine.update(engine, 1000 / 60);
    }
  }
  return { engine, input, controller, fsm, run };
}

describe("a tree and a character's machine", () => {
  it.each([
    ['Update', (fsm) => fsm.Update(1 / 60)],
    ['Reason and Act', (fsm) => (fsm.CurrentState.Reason(), fsm.CurrentState.Act())],
  ])("as a state under %s, the tree keeps the character's clock", (_, tick) => {
    const { engine, fsm, run } = onALedge();
    const taunt = new TreeState('taunt', new BehaviorTree(new Wait(0.5)), { success: 'done' });
    taunt.AddTransition('done', StateID.CharacterIdle);
    fsm.AddState(taunt);
    fsm.Switch('taunt');

    engine.timing.timeScale = 0;
    run(100, () => tick(fsm));
    engine.timing.timeScale = 1;
    run(30, () => tick(fsm));
    expect(fsm.CurrentStateID).toBe('taunt');
    run(1, () => tick(fsm));
    expect(fsm.CurrentStateID).toBe(StateID.CharacterIdle);
  });

  it('as a task, the character walks until it falls', () => {
    const { input, controller, fsm, run } = onALedge();
    const tree = new BehaviorTree(new MachineTask(fsm, { failure: StateID.CharacterFall }));
    input.Set('inputV', { x: 1, y: 0 });
    run(10, () => expect(tree.Update(1 / 60)).toBe(Running));
    run(60, () => tree.status === Running && tree.Update(1 / 60));
    expect(tree.status).toBe(Failure);
    expect(controller.position.x).toBeGreaterThan(100);
  });
});
