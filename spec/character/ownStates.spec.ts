import { CharacterState, FSMState, StateID, Transition } from 'matter-character';
import { level, loops, play } from '../support/index.js';

class Dash extends CharacterState {
  Reason() {
    if (this.fsm.timeInState > 0.19) this.fsm.PerformTransition(Transition.CharacterFall);
  }
  Act() {
    this.controller.MoveHorizontal({ x: 0, y: 1 }, 900, Infinity);
  }
}

class Dead extends FSMState {
  Reason() {}
  Act() {}
}

/** Adds `state` to the machine, and enters it. */
function enter(game, state) {
  state.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
  game.fsm.AddState(state);
  game.fsm.CurrentState.AddTransition('Begin', state.stateID);
  game.fsm.PerformTransition('Begin');
  return game;
}

describe.each(Object.keys(loops))("a game's own state, under %s", (name) => {
  const loop = loops[name];

  it('dashes level through the air, with no gravity inherited, then falls', () => {
    const game = enter(play(level(), { loop }).for(0.1), new Dash('Dash'));
    game.controller.verticalSpeed = 0;
    const start = game.y;
    expect(game.watch(0.2).heights).toBeNear(start);
    expect(game.x).toBeNear(180);
    expect(game.step().transitions).toEqual(['Idle → Fall', 'Fall → Dash', 'Dash → Fall']);
  });

  it('inherits no walk command', () => {
    const game = enter(play(level().floor(), { loop }).hold('right').for(0.3), new Dead('Dead'));
    game.velocity = { x: 0, y: 0 };
    expect(game.watch(0.5).drift).toBeLessThan(1e-6);
  });

  it('keeps a command that it gives on entering', () => {
    const dead = new Dead('Dead');
    const game = play(level(), { loop }).step();
    dead.DoBeforeEntering = () => game.controller.MoveVertical(Infinity, 50);
    expect(enter(game, dead).for(0.2).velocity.y).toBeNear(50);
  });

  it('is left by Launch and by Reset, with no transition wired for either', () => {
    const [launched, reset] = [1, 2].map(() =>
      enter(play(level().floor(), { loop }).step(), new Dead('Dead')),
    );
    launched.fsm.CurrentState.DeleteTransition(Transition.CharacterFall);
    launched.fsm.Launch({ x: 0, y: -300 });
    reset.fsm.Reset({ x: 50, y: -24 });
    expect([launched.state, reset.state]).toEqual(['Fall', 'Idle']);
  });

  it('can jump in mid-air by entering Jump', () => {
    const game = enter(play(level(), { loop }).for(0.3), new Dead('Ready'));
    const ready = game.fsm.CurrentState;
    ready.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    ready.Reason = () => game.fsm.WantsJump() && game.fsm.PerformTransition(Transition.CharacterJump);
    const start = game.y;
    expect(game.hold('jump').watch(0.5).apex - start).toBeNear(96, 0.96);
    expect(game.fsm.WantsJump()).toBe(false);
  });

  it('can look at a press without spending it, and spend it once', () => {
    const { fsm } = enter(play(level().floor(), { loop }).step(), new Dead('Dead')).tap('jump');
    expect([fsm.WantsJump(), fsm.WantsJump(), fsm.ConsumeJump(), fsm.ConsumeJump()]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });
});
