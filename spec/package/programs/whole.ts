import Matter from 'matter-js';
import {
  CharacterStateMachine,
  InputController,
  SuperCharacterController,
  VirtualInput,
} from 'matter-character';

const engine = Matter.Engine.create();
Matter.Composite.add(engine.world, Matter.Bodies.rectangle(400, 600, 800, 40, { isStatic: true }));

const keys = new VirtualInput();
const controller = new SuperCharacterController(engine, { position: { x: 100, y: 500 } });
const fsm = new CharacterStateMachine(
  controller,
  typeof window === 'undefined' ? keys : new InputController(),
);

function tick(dt: number): void {
  fsm.Update(dt);
  Matter.Engine.update(engine, dt * 1000);
}

keys.Set('inputV', { x: 1, y: 0 });
for (let step = 0; step < 60; step++) tick(1 / 60);
console.log(JSON.stringify({ state: fsm.CurrentStateID, ...controller.position }));
