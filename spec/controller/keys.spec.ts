import Matter from 'matter-js';
import { restoreWorld, saveWorld, setKey } from 'matter-character';
import { join, level, play } from '../support/index.js';

const viaJson = (snapshot) => JSON.parse(JSON.stringify(snapshot));
const shift = (body, x, y = 0) => Matter.Body.translate(body, { x, y });

const makers = {
  coin: (stage) => stage.circle({ x: 0, y: 20, radius: 4, isSensor: true }),
  left: (stage) => stage.floor({ from: -50, to: 50 }),
  right: (stage) => stage.floor({ from: 50, to: 150 }),
  far: (stage) => stage.floor({ from: 2000, to: 2100 }),
  crate: (stage) => stage.crate({ x: 100 }),
  spare: (stage) => stage.crate({ x: 2050 }),
};

/** The named bodies, made in that order. */
function build(names, { keyed = false } = {}) {
  const stage = level();
  for (const name of names) {
    stage[name] = makers[name](stage).last;
    if (keyed) setKey(stage[name], name);
  }
  return stage;
}

/** Players in a stack, the first lowest, made in some order. */
function stack(order, { keyed = false, madeAt = (i) => ({ y: 48 * i }) } = {}) {
  const stage = level().floor();
  const players = [];
  for (const [turn, i] of order.entries()) {
    players[i] = play(stage, madeAt(i, turn));
    if (keyed) setKey(players[i].controller.body, i);
  }
  return players;
}

function expectRefusal({ controller }, snapshot, message) {
  const before = controller.Save();
  expect(() => controller.Restore(snapshot)).toThrow(message);
  expect(controller.Save()).toEqual(before);
}

describe('setKey', () => {
  it.each([undefined, null, '', NaN, Infinity, true, {}, 1n])('refuses the key %p', (key) => {
    expect(() => setKey(build(['left']).left, key)).toThrow(/Cannot set a key: key must be/);
  });

  it('is undone by restoreWorld, and done again by a later snapshot', () => {
    const game = play(build(['left'], { keyed: true })).step();
    const moments = ['second', 'third'].map((key) => {
      const moment = [saveWorld(game.engine), game.controller.Save()];
      setKey(game.level.left, key);
      return moment;
    });
    const other = play(build(['left'], { keyed: true })).step();
    const untouched = other.controller.Save();
    for (const [world, saved] of moments) {
      restoreWorld(game.engine, world);
      expect(game.controller.Save()).toEqual(saved);
    }
    expect(moments[0][1]).not.toEqual(moments[1][1]);
    expect(other.controller.Save()).toEqual(untouched);
  });

  it('is undone on a tile that had no key, and for the search by key', () => {
    const game = play(build(['left', 'far'], { keyed: true })).step();
    game.controller.Restore(game.controller.Save());
    const spare = makers.right(game.level).last;
    const [world, saved] = [saveWorld(game.engine), game.controller.Save()];
    game.controller.Restore(saved);
    setKey(spare, 'left');
    expectRefusal(game, saved, /2 bodies/);
    restoreWorld(game.engine, world);
    game.controller.Restore(saved);
    expect(game.controller.ground.body).toBe(game.level.left);
  });

  it('is heard by every engine that has the body', () => {
    const stage = build(['left', 'far'], { keyed: true });
    const games = [play(stage), play(level().add(stage.left).add(stage.far))];
    const saved = games[0].step().controller.Save();
    for (const { controller } of games) controller.Restore(saved);
    setKey(stage.far, 'left');
    for (const game of games) expectRefusal(game, saved, /2 bodies/);
  });

  it('refuses what is not a body', () => {
    expect(() => setKey(play(level()).controller, 'me')).toThrow(/must be a Matter body/);
  });
});

describe('with keys, a snapshot', () => {
  const onLeft = () => play(build(['coin', 'left', 'right', 'far'], { keyed: true })).step(2);

  it.each([viaJson, structuredClone])('finds its lift among others, in any order and any place', (copy) => {
    const saved = onLeft().controller.Save();
    const joiner = play(build(['right', 'left', 'coin'], { keyed: true }), { x: 100 }).step();
    shift(joiner.level.left, 1);
    joiner.controller.Restore(copy(saved));
    expect(joiner.controller.ground.body).toBe(joiner.level.left);
    expect(joiner.controller.Save()).toEqual(saved);
  });

  it('finds the player that it stands on', () => {
    const players = stack([0, 1, 2], { keyed: true });
    players[0].step(3);
    const joiners = stack([2, 0, 1], { keyed: true, madeAt: (i) => ({ x: 100 * i }) });
    for (const i of [2, 1, 0]) joiners[i].controller.Restore(viaJson(players[i].controller.Save()));
    expect(joiners[2].controller.ground.body).toBe(joiners[1].controller.body);
    expect(joiners.map((each) => each.controller.Save())).toEqual(
      players.map((each) => each.controller.Save()),
    );
  });

  it('is followed by the same run when players who joined in another order push each other', () => {
    const [first, second] = [
      [0, 1],
      [1, 0],
    ].map((order) => {
      const [a, b] = stack(order, { keyed: true, madeAt: (i) => ({ x: 51 * i }) });
      a.hold('right').always(() => b.hold('left').fsm.Update(b.dt));
      return a.for(0.3).controller.Save();
    });
    expect(second).toEqual(first);
  });

  it('is refused if a key is missing', () => {
    const joiner = play(build(['coin', 'right'], { keyed: true }), { x: 100 });
    expectRefusal(joiner, onLeft().controller.Save(), /no body in this world has the key "left"/);
  });

  it('is refused if two bodies have a key, until one of them is given another', () => {
    const game = onLeft();
    const saved = game.controller.Save();
    game.controller.Restore(saved);
    setKey(game.hold('right').step(3).level.far, 'left');
    expectRefusal(game, saved, /2 bodies in this world have the key "left"/);
    setKey(game.level.far, 'far');
    game.controller.Restore(saved);
    expect(game.x).toBe(0);
  });

  it('is refused by the player that it stands on', () => {
    const [lower, upper] = stack([0, 1], { keyed: true });
    expectRefusal(lower, upper.step().controller.Save(), /the key 0 belongs to this character's own body/);
  });

  it("tells 1 from '1'", () => {
    const [game, joiner] = [1, '1'].map((key) => {
      const game = play(build(['left']));
      setKey(game.level.left, key);
      return game.step();
    });
    expectRefusal(joiner, viaJson(game.controller.Save()), /has the key 1\./);
  });

  it('finds a body that has taken the key of one that has left', () => {
    const game = onLeft();
    const saved = game.controller.Save();
    const again = makers.left(game.level.remove(game.level.left)).last;
    setKey(again, 'left');
    game.controller.Restore(saved);
    expect(game.controller.ground.body).toBe(again);
  });

  it('does not need a coin that was collected in its last step, or a far body that has just moved', () => {
    const game = onLeft();
    shift(game.level.far, 1);
    shift(game.step().level.remove(game.level.coin).far, 1);
    const joiner = play(build(['left'], { keyed: true }), { x: 30 });
    joiner.controller.Restore(viaJson(game.controller.Save()));
    expect(joiner.step().controller.position).toEqual(game.step().controller.position);
  });

  it('holds the coming turn of a lift that the other engine first met at another angle', () => {
    const game = play(build(['left'], { keyed: true }), { x: 30 });
    game.move(game.level.left, (t) => ({ angle: t })).step(10);
    game.beginStep();
    const stage = build(['left'], { keyed: true });
    Matter.Body.setAngle(stage.left, game.level.left.angle);
    const joiner = play(stage, { y: 200 });
    joiner.controller.Restore(game.controller.Save());
    for (const { engine } of [game, joiner]) Matter.Engine.update(engine, 1000 / 60);
    expect(joiner.controller.position).toBeNear(game.controller.position, 1e-4);
  });
});

describe('without keys, a snapshot', () => {
  it('finds a tile by its shape and place, whatever came before it', () => {
    const saved = play(build(['coin', 'far', 'right', 'left']), { x: 100 })
      .step()
      .controller.Save();
    const joiner = play(build(['left', 'right']));
    joiner.controller.Restore(viaJson(saved));
    expect(joiner.controller.ground.body).toBe(joiner.level.right);
  });

  it('is refused if its lift is elsewhere, though another has that shape', () => {
    const game = play(build(['left', 'right']));
    const saved = game
      .move(game.level.left, (t) => ({ y: 60 * t }))
      .step(5)
      .controller.Save();
    expectRefusal(play(build(['right', 'left'])), saved, /names a body with no key, at .* setKey/);
  });

  it.each([0.01, -0.5, 0.9])('finds a lift that was put back %p px from its place', (error) => {
    const game = play(build(['left', 'right']));
    const saved = game
      .always(() => shift(game.level.left, 0, -1.03))
      .step(9)
      .controller.Save();
    const joiner = play(build(['right', 'left']), { x: 100 }).step();
    shift(joiner.level.left, error, -9 * 1.03 + error);
    joiner.controller.Restore(saved);
    expect(joiner.controller.ground.body).toBe(joiner.level.left);
  });

  it('is refused with no trace, though the search meets a platform that has just begun to move', () => {
    const saved = play(build(['left']))
      .step()
      .controller.Save();
    const joiner = play(build(['right', 'far']), { x: 100 }).step();
    shift(joiner.level.far, 5);
    expectRefusal(joiner, saved, /names a body with no key/);
  });

  it('takes no motion from any of the platforms that were put in place for it', () => {
    const [game, joiner] = [0, 1].map(() => play(build(['left', 'far'])));
    const bystander = join(joiner, { x: 2050 });
    joiner.step();
    for (const { level } of [game, joiner]) for (const lift of [level.left, level.far]) shift(lift, 5);
    joiner.controller.Restore(game.step().controller.Save());
    joiner.step();
    expect(bystander.x).toBeNear(2050);
  });

  it('tells alike crates apart when each engine has lost another coin', () => {
    const [game, joiner] = ['coin', 'late'].map((lost) => {
      const stage = build(['coin', 'far', 'right', 'spare', 'crate']);
      stage.late = makers.coin(stage).last;
      return play(stage.remove(stage[lost]), { x: 100, y: 40 });
    });
    shift(game.level.crate, 5);
    joiner.controller.Restore(game.step(5).controller.Save());
    expect(joiner.controller.ground.body).toBe(joiner.level.crate);
  });

  it('keeps to its own lift when another has come to where that was', () => {
    const game = play(build(['left', 'right'])).step();
    const saved = game.controller.Save();
    for (const lift of [game.level.left, game.level.right]) shift(lift, -100);
    game.step().controller.Restore(saved);
    expect(game.controller.ground.body).toBe(game.level.left);
  });

  it('tells apart two lifts of one shape as they cross', () => {
    const game = play(build(['left', 'right']), { x: 100 }).step();
    shift(game.level.left, 100);
    game.controller.AttachTo(game.level.right);
    game.controller.Restore(viaJson(game.step().controller.Save()));
    shift(game.level.right, 5);
    expect(game.step().x).toBeNear(105);
  });

  it.each([
    ['two, each at its own point', [1, 0], (i) => ({ x: 100 * i })],
    ['two, at points given out in turn', [1, 0], (_, turn) => ({ x: 100 * turn })],
    ['three', [1, 0, 2], (i) => ({ x: 100 * i })],
  ])('that names a player is refused when they joined in another order: %s', (_, order, madeAt) => {
    const players = stack([...order].sort(), { madeAt });
    players[1].controller.MoveToTarget(players[1].centreAt({ x: 0, y: 48 }));
    const saved = players[1].step(2).controller.Save();
    const joiners = stack(order, { madeAt });
    joiners[0].controller.MoveToTarget({ x: 900, y: -24 });
    expectRefusal(joiners[1], saved, /names a body with no key/);
  });

  it('fits another engine that was built the same way, before the player under it is restored', () => {
    const players = stack([0, 1]);
    players[0].hold('right').step(9);
    const twins = stack([0, 1]);
    twins[1].controller.Restore(viaJson(players[1].controller.Save()));
    expect(twins[1].controller.ground.body).toBe(twins[0].controller.body);
  });

  it('finds a crate that was not put back, after another has been removed', () => {
    const game = play(build(['spare', 'far', 'right', 'crate']), { x: 100, y: 40 }).step(5);
    const saved = viaJson(game.controller.Save());
    shift(game.level.remove(game.level.spare).crate, 7);
    game.step(2).controller.Restore(saved);
    expect(game.controller.ground.body).toBe(game.level.crate);
  });

  it('finds a lift that was not put back', () => {
    const game = play(build(['left', 'right']));
    const saved = viaJson(
      game
        .move(game.level.left, (t) => ({ y: 60 * t }))
        .step(2)
        .controller.Save(),
    );
    game.step(5).controller.Restore(saved);
    expect(game.controller.ground.body).toBe(game.level.left);
  });

  it.each([
    ['put back', true, 0],
    ['not put back', false, 1],
  ])('in a coin that was collected since and %s, goes on from there', (_, isPutBack, exits) => {
    const game = play(build(['coin', 'left'])).step();
    const saved = viaJson(game.controller.Save());
    game.level.remove(game.level.coin);
    game.step(2);
    if (isPutBack) game.level.add(game.level.coin);
    const heard = [game.heard('OnTrigger'), game.heard('OnTriggerExit')];
    game.controller.Restore(saved);
    game.step(2);
    expect(heard.map(({ length }) => length)).toEqual([0, exits]);
  });
});

describe('equal worlds give equal snapshots', () => {
  const undoings = {
    'by hand'(game, spawn) {
      const saved = game.controller.Save();
      spawn()();
      game.controller.Restore(saved);
    },
    'by restoreWorld'(game, spawn) {
      const saved = saveWorld(game.engine);
      spawn();
      restoreWorld(game.engine, saved);
    },
  };

  function peer(undo) {
    const game = play(build(['left'])).step();
    const machine = game.fsm.Save();
    undo(game, () => {
      const [ghost, { last }] = [play(game.level, { x: 24 }), makers.coin(game.level)];
      game.step(2).controller.Save();
      return () => (ghost.controller.Destroy(), game.level.remove(last));
    });
    game.fsm.Restore(machine);
    for (const name of ['right', 'crate', 'coin']) game.level[name] = makers[name](game.level).last;
    game.controller.Hold(game.level.coin, { x: 0, y: 30 });
    const other = join(game, { x: 100, y: 40 });
    const rider = join(game, { y: 48 });
    game.always(() => shift(game.level.left, -1)).step(3);
    return JSON.stringify([game, other, rider].map(({ controller }) => controller.Save()));
  }

  it.each(Object.keys(undoings))('after a spawn that one of them has undone %s', (how) => {
    expect(peer(undoings[how])).toBe(peer(() => {}));
  });
});
