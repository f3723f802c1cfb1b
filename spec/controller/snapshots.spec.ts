import Matter from 'matter-js';
import { level, play } from '../support/index.js';

/** Saves now, plays `future`, goes back, and expects it to play out the same again. */
function expectRepeatable(game, future) {
  const parts = [game.controller, game.fsm, game.input];
  const saved = parts.map((part) => structuredClone(part.Save()));
  const first = future();
  for (let again = 0; again < 2; again++) {
    const told = game.transitions.length;
    parts.forEach((part, i) => part.Restore(saved[i]));
    expect(game.transitions).toHaveLength(told);
    expect(game.controller.body.position).toBeNear(game.controller.position);
    expect(future()).toEqual(first);
  }
  return first;
}
const next = (game, seconds) => game.watch(seconds).frames.slice(1);

describe('a snapshot', () => {
  it('holds coyote time', () => {
    const game = play(level().floor({ to: 20 }))
      .hold('right')
      .until('Fall')
      .step(2);
    expect(expectRepeatable(game, () => next(game.hold('jump'), 1))[0].state).toBe('Jump');
  });

  it('holds a buffered jump', () => {
    const game = play(level().floor(), { y: 100 })
      .until((game) => game.y < 30)
      .hold('jump')
      .step();
    expect(expectRepeatable(game, () => next(game, 0.3)).at(-1).state).toBe('Jump');
  });

  it('holds a drop through a one-way', () => {
    const game = play(level().oneWay({})).step().hold('down', 'jump').step();
    expect(expectRepeatable(game, () => next(game, 0.5)).at(-1).y).toBeLessThan(-100);
  });

  it("holds a platform's first move, made before the save", () => {
    const game = play(level().floor()).step();
    Matter.Body.translate(game.level.last, { x: 5, y: 0 });
    expect(expectRepeatable(game, () => game.step().x)).toBeNear(5);
  });

  it.each([
    ['before', 0],
    ['after', 5],
  ])("holds a platform's move made %s a teleport, whoever is restored next", (when, carried) => {
    const game = play(level().floor());
    const cast = [game, play(game.level, { x: 200 })].map(({ controller }) => controller);
    const floor = game.step().level.last;
    const acts = [
      () => Matter.Body.translate(floor, { x: 5, y: 0 }),
      () => cast[0].MoveToTarget({ x: 50, y: -24 }),
    ];
    for (const act of when === 'before' ? acts : acts.reverse()) act();
    const saved = cast.map((each) => each.Save());
    expect(game.step().x).toBeNear(50 + carried);
    cast.forEach((each, i) => each.Restore(saved[i]));
    expect(cast[0].Save()).toEqual(saved[0]);
    expect(game.step().x).toBeNear(50 + carried);
  });

  it('holds the commands, for steps with no tick', () => {
    const game = play(level().floor()).hold('right', 'jump').step(2);
    game.loop = () => {};
    expectRepeatable(game, () => {
      const frames = next(game, 0.3);
      game.controller.Stop();
      return frames;
    });
  });

  it('holds what it touches, so that events come again as they did', () => {
    const game = play(
      level()
        .floor()
        .wall({ x: 100 })
        .box({ from: -20, to: 20, top: 9, isSensor: true })
        .circle({ x: 60, y: 9, radius: 3, isSensor: true }),
    );
    const log = [];
    game.controller.OnContact(() => log.push('contact'));
    game.controller.OnTrigger(() => log.push('trigger'));
    Matter.Events.on(game.engine, 'collisionStart collisionEnd', ({ name }) => log.push(name));
    game.hold('right').step(2);
    log.length = 0;
    const events = expectRepeatable(game, () => game.for(1) && log.splice(0).sort());
    expect(events).toEqual(['collisionEnd', 'collisionEnd', 'collisionStart', 'contact', 'trigger']);
  });

  it.each([
    ['nothing', () => undefined],
    ['an empty object', () => ({})],
    ["a machine's", ({ fsm }) => fsm.Save()],
  ])('that is %s is refused by a controller, which stays as it was', (_, wrong) => {
    const game = play(level().floor()).hold('right').for(0.2);
    const before = game.controller.Save();
    expect(() => game.controller.Restore(wrong(game))).toThrow(/snapshot/);
    expect(game.controller.Save()).toEqual(before);
  });
});
