import {
  CharacterStateMachine,
  StateID,
  StateMachine,
  SuperCharacterController,
  validate,
  VirtualInput,
  WaitForSeconds,
} from 'matter-character';
import Matter from 'matter-js';
import { bareTick } from './recorder.js';

const dt = 1 / 60;

function stage() {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, Matter.Bodies.rectangle(0, 20, 4000, 40, { isStatic: true }));
  const controller = new SuperCharacterController(engine, { position: { x: 0, y: -24 } });
  const input = new VirtualInput();
  const character = new CharacterStateMachine<never, 'hit'>(controller, input);
  function play(seconds: number, tick: () => void) {
    for (let step = 0; step < Math.round(seconds / dt); step++) {
      tick();
      Matter.Engine.update(engine, dt * 1000);
    }
  }
  return { engine, controller, input, character, play };
}

function nested() {
  const game = stage();
  // prettier-ignore
  const player = StateMachine.Create<'Alive' | 'Hurt' | 'Dead', 'hit' | 'die'>('player')
    .Build('Alive').Nest(game.character).AddTransition('hit', 'Hurt').AddTransition('die', 'Dead').Complete()
    .Build('Hurt').SwitchAfter(0.5, 'Alive').Complete()
    .Build('Dead').OnEnter(() => game.controller.Stop()).Complete();
  return { ...game, player, run: (seconds: number) => game.play(seconds, () => player.Update(dt)) };
}

describe('the character nested in Alive, beside Hurt and Dead', () => {
  it('moves exactly as it does alone', () => {
    const [alone, inside] = [stage(), nested()];
    for (const jump of [false, true, false]) {
      for (const { input } of [alone, inside]) {
        input.Set('inputV', { x: 1, y: 0 });
        input.Set('Jump', jump);
      }
      alone.play(0.25, () => alone.character.Update(dt));
      inside.run(0.25);
      expect(inside.controller.position).toEqual(alone.controller.position);
    }
    expect(inside.controller.position.x).toBeGreaterThan(100);
    expect(validate(inside.player)).toEqual([]);
  });

  it('passes a hit outward, and walks on when it has recovered', () => {
    const { input, character, player, run } = nested();
    input.Set('inputV', { x: 1, y: 0 });
    run(0.25);
    expect(character.PerformTransition('hit')).toBe(true);
    run(0.4);
    expect(player.CurrentStateID).toBe('Hurt');
    run(0.2);
    expect([player.CurrentStateID, character.CurrentStateID]).toEqual(['Alive', StateID.CharacterWalk]);
  });

  it('does not walk or jump when Dead', () => {
    const { input, controller, player, run } = nested();
    input.Set('inputV', { x: 1, y: 0 });
    run(0.25);
    player.PerformTransition('die');
    const { x, y } = controller.position;
    input.Set('Jump', true);
    run(0.25);
    expect(controller.position.x).toBeCloseTo(x);
    expect(controller.position.y).toBeCloseTo(y);
  });
});

it.each([
  ['Update', (fsm) => fsm.Update(dt)],
  ['the bare loop', bareTick],
])('runs the character’s timers and waits on the engine’s time under %s', (_name, tick) => {
  const { engine, character, play } = stage();
  const resumed = jest.fn();
  character.GetState(StateID.CharacterIdle).SwitchAfter(0.5, StateID.CharacterIdle);
  character.OnTransition(resumed);
  character.StartCoroutine(function* () {
    yield WaitForSeconds(0.5);
    resumed();
  });
  engine.timing.timeScale = 0;
  play(1, () => tick(character));
  engine.timing.timeScale = 1;
  play(0.5, () => tick(character));
  expect(resumed).not.toHaveBeenCalled();
  tick(character);
  expect(resumed).toHaveBeenCalledTimes(2);
});
