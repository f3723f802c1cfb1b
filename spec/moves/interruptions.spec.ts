import Matter from 'matter-js';
import { CharacterState, StateID } from 'matter-character';
import { level, loops } from '../support/index.js';
import { ALL, LADDER, playWith, WATER } from './support.js';

const cliff = (level) => level.box({ from: 13, to: 200, bottom: -900, top: 30 });
const grab = (game) => game.hold('right').until('LedgeGrab').for(0.1);

/** For each thing that a move can be doing: a level whose last body bears it, and the way into it. */
const situations = {
  Crouch: [(level) => level.floor(), (game) => game.hold('down').until('Crouch')],
  Ladder: [
    (level) => level.box({ from: -16, to: 16, top: 900, ...LADDER }),
    (game) => game.hold('up').until('Ladder'),
  ],
  Swim: [
    (level) => level.box({ from: -99, to: 99, bottom: -99, top: 30, ...WATER }),
    (game) => game.until('Swim'),
  ],
  Dash: [(level) => level.floor(), (game) => game.dash().until('Dash')],
  DoubleJump: [(level) => level.floor({ y: -900 }), (game) => game.jump().until('DoubleJump')],
  WallSlide: [(level) => level.wall({ x: 13 }), (game) => game.hold('right').until('WallSlide')],
  WallJump: [(level) => level.wall({ x: 13 }), (game) => game.jump().until('WallJump')],
  LedgeGrab: [cliff, grab],
  'LedgeGrab, climbing': [cliff, (game) => grab(game).hold('up').step()],
};

class Frozen extends CharacterState {
  Reason() {}
  Act() {}
}

describe.each(Object.keys(situations))('In %s', (name) => {
  const [build, enter] = situations[name];
  const [state] = name.split(',');
  const start = (options) => enter(playWith(ALL, build(level()), options)).step();
  const activeMoves = (game) => ALL.filter((each) => game.moves[each].active);
  /** Whether the body that bore it would still carry it. */
  const isCarried = (game) => {
    const { y } = game;
    game.controller.Stop();
    Matter.Body.translate(game.level.last, { x: 0, y: 10 });
    game.controller.DisableClamping();
    Matter.Engine.update(game.engine, 1000 / 60);
    return y - game.y > 5 && !game.controller.ground;
  };

  it('Launch throws it at exactly that velocity, whatever the stick is doing', () => {
    for (const velocity of [
      { x: -760, y: 300 },
      ...(['Crouch', 'Swim', 'Dash'].includes(state) ? [] : [{ x: -500, y: 0 }]),
    ]) {
      const game = start();
      game.fsm.Launch(game.level.vector(velocity));
      expect([game.height, activeMoves(game)]).toEqual([48, []]);
      expect(game.velocity).toBeNear(velocity);
      expect(game.step(3).state).toBe('Fall');
    }
  });

  it('Reset leaves it upright and still on the point, with everything given back', () => {
    const game = start();
    game.stick({}).fsm.Reset({ x: -500, y: -300 });
    expect([game.state, game.height, game.controller.position]).toEqual(['Idle', 48, { x: -500, y: -300 }]);
    expect([game.moves.dash.usesLeft, game.moves.doubleJump.usesLeft]).toEqual([1, 1]);
    expect(game.for(0.2)).toBeNear({ x: -500, y: 276 - 36 });
  });

  it("a game's own state takes over a whole, free character, and keeps it", () => {
    const game = start();
    game.fsm.AddState(new Frozen('Frozen'));
    game.fsm.Switch('Frozen');
    expect([game.height, isCarried(game), activeMoves(game)]).toEqual([48, false, []]);
    expect(game.jump().dash().for(0.2).state).toBe('Frozen');
  });

  it('Disable lets go too, and Destroy stops it without an error', () => {
    const game = start();
    game.fsm.Disable();
    expect([game.height, isCarried(game), activeMoves(game)]).toEqual([48, false, []]);
    const other = start();
    other.controller.Destroy();
    other.step().fsm.Switch(StateID.CharacterFall);
    expect(ALL.filter((each) => other.moves[each].IsWanted())).toEqual([]);
  });

  it('a snapshot carries on exactly, in a new game', () => {
    const [game, other] = [start(), playWith(ALL, build(level()))];
    for (const part of ['controller', 'fsm', 'input']) {
      other[part].Restore(JSON.parse(JSON.stringify(game[part].Save())));
    }
    expect([other.state, activeMoves(other)]).toEqual([state, activeMoves(game)]);
    for (const each of [game, other]) each.move(each.level.last, (t) => ({ x: Math.round(t * 60) }));
    expect(other.watch(0.5).frames).toEqual(game.watch(0.5).frames);
  });

  it("Unity's loop moves it as Update does", () => {
    const [one, other] = Object.values(loops).map((loop) => start({ loop }).for(0.5));
    expect(other).toBeNear(one, 1e-6);
    expect(other.transitions).toEqual(one.transitions);
  });

  it('is not reached while its move is disabled', () => {
    const game = playWith(ALL, build(level()));
    game.moves[activeMoves(start())[0]].enabled = false;
    game.until = (goal) => (
      expect(game.watch(0.3).frames.map((frame) => frame.state)).not.toContain(goal),
      game
    );
    enter(game);
  });
});

it("A crouch that a game's own state ends in a tunnel stands as soon as there is room", () => {
  const game = playWith(ALL, level().floor()).hold('down').step();
  game.level.ceiling({ y: 30 });
  game.fsm.AddState(new Frozen('Frozen'));
  game.fsm.Switch('Frozen');
  expect(game.step().height).toBe(24);
  game.level.remove(game.level.last);
  expect([game.step().height, game.state]).toEqual([48, 'Frozen']);
});

it("A game's own state leads to a move by IsWanted", () => {
  const game = playWith(ALL, level().floor());
  const frozen = new Frozen('Frozen');
  frozen.SwitchWhen(() => game.moves.dash.IsWanted(), 'Dash');
  game.fsm.AddState(frozen);
  game.fsm.Switch('Frozen');
  expect([game.step().state, game.dash().step().state]).toEqual(['Frozen', 'Dash']);
});
