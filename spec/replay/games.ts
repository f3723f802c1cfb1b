import Matter from 'matter-js';
import {
  CharacterStateMachine,
  ReplayRecorder,
  SuperCharacterController,
  VirtualInput,
} from 'matter-character';

/**
 * A game that sums up all that its input says, by exact arithmetic. The checksums in the version 1 sample
 * are of this game's state, so it must never change.
 */
export function tally(input) {
  const totals = { x: 0, y: 0, time: 0, timeHeld: 0, jumps: 0, dashes: 0 };
  return {
    state: () => [{ ...totals }, totals.jumps > 0 ? 'has jumped' : null, totals.dashes > 0],
    totals,
    tick(dt) {
      const { x, y } = input.GetKey('inputV');
      const speed = input.GetKey('Run') ? 2 : 1;
      totals.x += x * speed * dt;
      totals.y += y * speed * dt;
      totals.time += dt;
      if (input.GetKey('Jump')) totals.timeHeld += dt;
      while (input.ConsumePress('Jump')) totals.jumps++;
      while (input.ConsumePress('Dash')) totals.dashes++;
    },
  };
}

/** A real character between two walls, with a ramp, ticked by the named loop. */
export function platformer(input, loop = 'Update') {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, [
    Matter.Bodies.rectangle(0, 20, 2000, 40, { isStatic: true }),
    Matter.Bodies.rectangle(200, 0, 300, 20, { isStatic: true, angle: -0.4 }),
    ...[-600, 600].map((x) => Matter.Bodies.rectangle(x, -400, 40, 800, { isStatic: true })),
  ]);
  const controller = new SuperCharacterController(engine, { position: { x: 0, y: -25 } });
  const fsm = new CharacterStateMachine(controller, input);
  const visited = new Set();
  if (loop === 'beforeUpdate')
    Matter.Events.on(engine, 'beforeUpdate', ({ delta }) => fsm.Update(delta / 1000));
  return {
    engine,
    controller,
    fsm,
    visited,
    state: () => [controller.position, controller.velocity, fsm.CurrentStateID],
    tick(dt) {
      if (loop === 'Update') fsm.Update(dt);
      if (loop === 'Reason and Act') {
        fsm.CurrentState.Reason();
        fsm.CurrentState.Act();
      }
      Matter.Engine.update(engine, dt * 1000);
      visited.add(fsm.CurrentStateID);
    },
  };
}

/** Five seconds of play, with an analogue stick, uneven steps, and taps shorter than a step. Returns the dt. */
export function script(input, step) {
  if (step % 40 === 10) input.Set('inputV', { x: step < 200 ? 1 - step / 700 : -0.7, y: (step % 3) / 7 });
  if (step === 260) input.Set('inputV', { x: 0, y: 0 });
  input.Set('Run', step >= 60 && step < 120);
  input.Set('Jump', step >= 30 && step < 55);
  for (const name of { 100: ['Jump'], 150: ['Dash', 'Dash'], 200: ['Jump', 'Dash'] }[step] ?? []) {
    input.Set(name, true);
    input.Set(name, false);
  }
  return step >= 170 && step < 180 ? 1 / (step - 100) : 1 / 60;
}

export function record(createGame, steps = 300) {
  const source = new VirtualInput({ actions: ['Dash'] });
  const recorder = new ReplayRecorder(source);
  const game = createGame(recorder);
  function runTo(end, play = script) {
    while (recorder.step < end) {
      const dt = play(source, recorder.step);
      game.tick(dt);
      recorder.EndStep(dt, game.state());
    }
  }
  runTo(steps);
  return { source, recorder, game, runTo };
}
