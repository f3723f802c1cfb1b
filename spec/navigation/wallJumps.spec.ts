import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { cliff, conditions, floor, having, madeBy, on, refused, shaft, spikes, travel } from './airMoves.js';
import { block, sideView } from './Scene.js';

const moves = { wallJump: {} };
const made = madeBy('WallJump');

/** A cliff whose face gives a grip up to one height, and none above it. */
function halfSlippery(grip, height) {
  const [rough, smooth] = [block(100, -grip, 400, 40), block(100, -height, 400, -grip)];
  const wallJump = { kickTime: 0.05, canGrip: (body) => body === rough };
  return [[[floor(-200, 100), rough, smooth], on(0), on(300, -height)], wallJump];
}

describe.each(conditions)('%s, an agent with a wall jump', (_, options) => {
  it.each([32, 96, 160])('climbs a shaft %d px wide', (width) => {
    expect(travel(shaft(width, 400), moves, options)).toEqual(made);
  });

  it('climbs one wall, with a double jump after each kick', () => {
    const result = travel(cliff(450), { wallJump: { kickTime: 0.35 }, doubleJump: {} }, options);
    expect(result).toEqual(madeBy('DoubleJump', 'WallJump'));
  });

  it('kicks off a wall to a shelf behind it', () => {
    const course = [
      [floor(-200, 100), block(100, -400, 140, 40), block(-200, -160, 20, -150)],
      on(0),
      on(-100, -160),
    ];
    expect(travel(course, moves, options)).toEqual(made);
  });

  it('kicks off a wall to clear a hazard', () => {
    const course = [
      [floor(-300, 100), block(100, -400, 140, 40), spikes(-10, -110, 10, 0)],
      on(60),
      on(-200),
    ];
    expect(travel(course, moves, options)).toEqual(made);
  });

  it('kicks, and catches a ledge', () => {
    const [course, wallJump] = halfSlippery(150, 225);
    expect(travel(course, { wallJump, ledgeGrab: {} }, options)).toEqual(madeBy('LedgeGrab', 'WallJump'));
  });
});

describe('a wall jump', () => {
  it('is not made where a jump will do', () => expect(travel(cliff(80), moves)).toEqual(madeBy()));
  it('is needed: without it there is no link', () => expect(travel(shaft(96, 400), {})).toEqual(refused));
  it('climbs to any height', () => expect(travel(shaft(96, 3000), moves)).toEqual(made));
  it('climbs a shaft that is nearly too wide', () => expect(travel(shaft(185, 300), moves)).toEqual(made));

  it('is not tried where it gains no height', () => {
    for (const course of [shaft(240, 400), cliff(200)]) expect(travel(course, moves)).toEqual(refused);
  });

  it('is left out by an agent that has it disabled', () => {
    const prepare = (fsm) => (fsm.GetState('WallSlide').enabled = false);
    expect(travel(shaft(96, 400), moves, { prepare })).toEqual(refused);
  });

  it('climbs without the double jump for an agent that has that disabled', () => {
    const prepare = (fsm) => (fsm.GetState('DoubleJump').enabled = false);
    expect(travel(shaft(96, 400), { ...moves, doubleJump: {} }, { prepare })).toEqual(made);
  });

  it.each([
    [{ kickSpeed: 600 }, 260],
    [{ kickSpeed: 0 }, 64],
    [{ heightScale: 0.4 }, 64],
    [{ kickTime: 0.5 }, 96],
    [{ slideSpeed: 0, clingTime: 1 }, 150],
  ])('with %o climbs a shaft %d px wide', (wallJump, width) => {
    expect(travel(shaft(width, 400), { wallJump })).toEqual(made);
  });

  it('climbs between walls of loose tiles', () => {
    const [[ground], ...ends] = shaft(96, 416);
    const column = (left, right, rows) => rows.map((row) => block(left, -32 * (row + 1), right, -32 * row));
    const rows = [...Array(16).keys()];
    const tiles = [...column(68, 100, rows.slice(2)), ...column(196, 500, rows.slice(0, 13))];
    expect(travel([[ground, ...tiles], ...ends], moves)).toEqual(made);
  });

  it('climbs between walls that lean', () => {
    const walls = [block(60, -600, 100, -70, { angle: 0.08 }), block(196, -400, 236, 40, { angle: 0.08 })];
    expect(
      travel([[floor(-200, 200), ...walls, floor(225, 500, -402)], on(0), on(400, -402)], moves),
    ).toEqual(made);
  });

  it('gets to a wall over the spikes at its foot', () => {
    const walls = [block(100, -400, 140, 40), spikes(85, -62, 100, -52), block(-200, -160, 0, -150)];
    expect(travel([[floor(-200, 100), ...walls], on(0), on(-100, -160)], moves)).toEqual(made);
  });

  it('does not climb past spikes that bar the shaft', () => {
    const [bodies, ...ends] = shaft(96, 400);
    expect(travel([[...bodies, spikes(100, -260, 196, -250)], ...ends], moves)).toEqual(refused);
  });
});

describe("the game's canGrip", () => {
  it.each([
    ['label', (body) => (body.label = 'Vines'), (body) => body.label === 'Vines'],
    ['plugin data', (body) => (body.plugin.vines = true), (body) => body.plugin.vines],
  ])('may go by %s', (_, grow, canGrip) => {
    expect(travel(shaft(96, 400), { wallJump: { canGrip } })).toEqual(refused);
    const course = shaft(96, 400);
    course[0].forEach(grow);
    expect(travel(course, { wallJump: { canGrip } })).toEqual(made);
  });

  it('may go by identity, and change its answer', () => {
    const [bodies, start, goal] = shaft(96, 400);
    const vines = [];
    const { mesh } = sideView(bodies, {
      moves: having({ wallJump: { canGrip: (body) => vines.includes(body) } }),
    });
    const status = () => mesh.CalculatePath(start, goal).status;
    expect(status()).toBe('partial');
    vines.push(...bodies);
    expect(status()).toBe('complete');
    vines.length = 0;
    expect(status()).toBe('partial');
  });

  it('holds for an imported mesh', () => {
    const [bodies, start, goal] = shaft(96, 400);
    const engine = Matter.Engine.create();
    Matter.Composite.add(engine.world, bodies);
    const gripping = (canGrip) => ({ moves: having({ wallJump: { canGrip } }) });
    const isWall = (body) => body !== bodies[0];
    const text = NavMesh.Bake(engine, gripping(isWall)).Export();
    expect(NavMesh.Import(engine, text, gripping(isWall)).CalculatePath(start, goal).status).toBe('complete');
    expect(() =>
      NavMesh.Import(
        engine,
        text,
        gripping(() => false),
      ),
    ).toThrow('Cannot import a NavMesh');
  });
});
