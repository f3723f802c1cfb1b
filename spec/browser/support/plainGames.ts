// Small games for the inspector's specs. They use no Pixi and no DOM, so Node runs them too.
import Matter from 'matter-js';
import { CharacterStateMachine, NestedState, StateMachine, SuperCharacterController } from 'matter-character';
import {
  Action,
  BehaviorTree,
  Conditional,
  MachineTask,
  Repeater,
  Selector,
  Sequence,
  TaskStatus,
  TreeState,
  Wait,
} from 'matter-character/behavior';

/** A character on a platform that slides along a floor. */
export function createPlatformer(input) {
  const engine = Matter.Engine.create();
  const platform = Matter.Bodies.rectangle(0, 0, 200, 20, { isStatic: true });
  Matter.Composite.add(engine.world, [platform, Matter.Bodies.rectangle(0, 60, 1e5, 40, { isStatic: true })]);
  const controller = new SuperCharacterController(engine, { position: { x: 0, y: -34 } });
  const fsm = new CharacterStateMachine(controller, input);
  const level = {
    Save: () => ({ ...platform.position }),
    Restore: (position) => Matter.Body.setPosition(platform, position),
  };
  function tick(dt) {
    fsm.Update(dt);
    Matter.Body.setPosition(platform, { x: platform.position.x + 30 * dt, y: 0 });
    Matter.Engine.update(engine, dt * 1000);
  }
  const state = () => [controller.position, controller.velocity, fsm.CurrentStateID, platform.position.x];
  return { controller, fsm, level, tick, state };
}

/** A character walks into a crate and a hanging weight, under a rain of stones. It has no code to save any of them. */
export function createQuarry(input) {
  const { Bodies, Composite, Constraint, Engine } = Matter;
  const engine = Engine.create({ enableSleeping: true });
  const weight = Bodies.circle(160, 10, 15);
  const rope = Constraint.create({ pointA: { x: 160, y: -100 }, bodyB: weight });
  const floor = Bodies.rectangle(0, 60, 1e4, 40, { isStatic: true });
  Composite.add(engine.world, [floor, Bodies.rectangle(70, 25, 30, 30), weight, rope]);
  const controller = new SuperCharacterController(engine, { position: { x: 0, y: 16 } });
  const fsm = new CharacterStateMachine(controller, input);
  const listStones = () => engine.world.bodies.filter(({ label }) => label === 'stone');
  function addStone({ x, y }) {
    Composite.add(engine.world, Bodies.polygon(x, y, 5, 10, { label: 'stone' }));
  }
  function tick(dt) {
    const step = Math.round(controller.time / dt);
    if (step % 20 === 0) addStone({ x: controller.position.x + 90, y: -60 });
    if (listStones().length > 2) Composite.remove(engine.world, listStones()[0]);
    if (step === 70) Composite.remove(engine.world, rope);
    fsm.Update(dt);
    Engine.update(engine, dt * 1000);
  }
  const state = () => [
    engine.world.bodies.map(({ position, angle }) => [position.x, position.y, angle]),
    engine.world.constraints.length,
  ];
  return { controller, fsm, tick, state, addStone, listStones };
}

/** Parts that put a quarry's stones back by hand, in two ways. */
export function createStoneKeepers({ controller: { engine }, listStones }) {
  const { Bodies, Body, Composite } = Matter;
  let stones = [];
  function replace(others) {
    Composite.remove(engine.world, stones);
    Composite.add(engine.world, (stones = others));
  }
  const Save = () =>
    (stones = listStones()).map((body) => ({ body, ...body.position, velocity: Body.getVelocity(body) }));
  return {
    same: {
      Save,
      Restore(saved) {
        replace(saved.map(({ body }) => body));
        for (const { body, velocity } of saved) Body.setVelocity(body, velocity);
      },
    },
    anew: {
      Save,
      Restore: (saved) => replace(saved.map(({ x, y }) => Bodies.polygon(x, y, 5, 10, { label: 'stone' }))),
    },
  };
}

/** A part that owns a character, and makes it anew if it has gone. */
export function createGuest(engine) {
  const create = (position) => new SuperCharacterController(engine, { position });
  return {
    controller: create({ x: -100, y: 16 }),
    leave() {
      this.controller?.Destroy();
      this.controller = undefined;
    },
    Save() {
      return this.controller?.position;
    },
    Restore(position) {
      if (!position) return this.leave();
      this.controller ??= create(position);
      this.controller.MoveToTarget(position);
    },
    countCharacters: () => engine.world.bodies.filter(({ label }) => label === 'Character').length,
  };
}

/** A machine that holds a machine and a tree, which holds a machine. */
export function createGuard() {
  const blackboard = { seesPlayer: false };
  const seesPlayer = () => blackboard.seesPlayer;
  // prettier-ignore
  const patrol = StateMachine.Create('patrol')
    .Build('Walk').SwitchAfter(1, 'Look').Complete()
    .Build('Look').SwitchAfter(1, 'Walk').Complete();
  // prettier-ignore
  const combo = StateMachine.Create('combo')
    .Build('Wind up').SwitchAfter(0.5, 'Strike').Complete()
    .Build('Strike').Complete();
  const tree = new BehaviorTree(
    new Selector([
      new Sequence([new Conditional(seesPlayer), new MachineTask(combo)], {
        abortType: 'both',
        name: 'Attack',
      }),
      new Action(() => TaskStatus.Running, { name: 'Search' }),
    ]),
    { name: 'hunt', blackboard },
  );

  const guard = StateMachine.Create('guard');
  guard.AddState(new NestedState('Calm', patrol));
  guard.AddState(new TreeState('Alert', tree));
  guard.Build('Stunned').SwitchAfter(2, 'Calm').Complete();
  guard.GetState('Calm').AddTransition('noise', 'Alert');
  guard.anyState.AddTransition('hit', 'Stunned');
  return { guard, patrol, tree, blackboard };
}

/** A tree whose actions, but for Reload, each take one tick. */
export function createSentry() {
  const act = (name) => new Action(() => {}, { name });
  const seesFoe = new Conditional((blackboard) => blackboard.seesFoe, { name: 'sees foe?' });
  const choice = new Selector([
    new Sequence([seesFoe, act('Shoot'), new Wait(0.5, { name: 'Reload' })], { name: 'Fight' }),
    new Sequence([act('Walk'), act('Look')], { name: 'Patrol' }),
  ]);
  return { tree: new BehaviorTree(new Repeater(choice), { blackboard: { seesFoe: false } }) };
}
