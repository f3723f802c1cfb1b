import { level, TOUCH } from '../support/index.js';
import { anywhere, playWith } from './support.js';

const crouched = (level, options) => playWith('crouch', level, options).hold('down').for(0.1);
const withTunnel = (level) => level.floor().ceiling({ y: 30, from: 30, to: 150 });
const inTunnel = (level, options) =>
  crouched(withTunnel(level), options)
    .stick({ x: 1, y: -1 })
    .until(({ x }) => x > 60)
    .stick({})
    .for(0.1);

anywhere('Crouch', (level) => {
  it('Idle → Crouch on stick down, at half height and on the same soles; and back', () => {
    const game = crouched(level().floor());
    expect(game.height).toBe(24);
    expect(game.release('down').for(0.1).height).toBe(48);
    expect(game.trail.heights).toBeNear(0, TOUCH);
    expect(game.transitions).toEqual(['Idle → Crouch', 'Crouch → Idle']);
  });

  it('crawls through a low tunnel, and stands only beyond it', () => {
    const game = inTunnel(level());
    expect([game.state, game.height]).toEqual(['Crouch', 24]);
    game.hold('right').until('Walk');
    expect(game.x).toBeGreaterThan(150);
    expect(game.height).toBe(48);
    expect(game.trail.deepest).toBeLessThan(0.05);
  });

  it('Crouch → Fall on down and Jump, through a one-way', () => {
    const game = crouched(level().oneWay().floor({ y: -100 }))
      .tap('jump')
      .for(0.5);
    expect(game.transitions).toEqual(['Idle → Crouch', 'Crouch → Fall', 'Fall → Crouch']);
    expect(game.y).toBeNear(-100, TOUCH);
  });

  it('stays low when launched in a tunnel, and grows once it is out', () => {
    const game = inTunnel(level());
    game.fsm.Launch(game.level.vector({ x: 200, y: 100 }));
    expect([game.state, game.height]).toEqual(['Fall', 24]);
    expect(game.for(0.3).state).toBe('Crouch');
    expect(game.hold('right').until('Walk').height).toBe(48);
    expect(game.trail.deepest).toBeLessThan(0.05);
  });

  it('is upright, and centred on the point, after a Reset out of a tunnel', () => {
    const game = inTunnel(level());
    const point = game.level.point({ x: -100, y: 60 });
    game.fsm.Reset(point);
    expect([game.state, game.height]).toEqual(['Idle', 48]);
    expect(game.controller.position).toBeNear(point);
  });
});

describe('Crouch', () => {
  it('Walk → Crouch on a diagonal, at its own speed even with Run', () => {
    const game = playWith('crouch', level().floor()).hold('right', 'run').for(0.3);
    game.stick({ x: 1, y: -1 }).for(0.3);
    expect(game.transitions).toEqual(['Idle → Walk', 'Walk → Crouch']);
    expect(game.velocity.x).toBeNear(108);
  });

  it('does not begin on a slight lean, or in the air', () => {
    expect(playWith('crouch', level().floor()).stick({ x: 0.9, y: -0.3 }).for(0.2).state).toBe('Walk');
    expect(crouched(level().floor(), { y: 200 }).height).toBe(48);
  });

  it('Crouch → Jump at full height', () => {
    const game = crouched(level().floor()).hold('jump').step();
    expect([game.state, game.height]).toEqual(['Jump', 48]);
    expect(game.watch(0.6).apex).toBeNear(96, 0.5);
  });

  it('fits a tunnel of exactly half its height', () => {
    const game = crouched(level().floor().ceiling({ y: 24, from: 20, to: 60 })).stick({ x: 1, y: -1 });
    expect(game.for(1).x).toBeGreaterThan(72);
  });

  it('slips down once when it was wedged by the shoulders', () => {
    const face = [[-108, 0], [20, 0], [1.4, 108.4]]; // prettier-ignore
    const wedge = level().floor().polygon(face).box({ from: 40, to: 100, bottom: 47, top: 96 });
    const game = playWith('crouch', wedge, { x: 26, y: 60 }).for(0.5);
    expect([game.state, game.y > 10]).toEqual(['Idle', true]);
    expect(game.hold('down').for(0.5).transitions.length).toBeLessThan(6);
    expect([game.state, game.y < 1]).toEqual(['Crouch', true]);
  });

  it('does not jump where it cannot stand', () => {
    expect(inTunnel(level()).tap('jump').for(0.3).transitions).toEqual(['Idle → Crouch']);
  });

  it('still drops through a one-way when down and Jump come together', () => {
    const game = playWith('crouch', level().oneWay()).step().hold('down', 'jump').for(0.2);
    expect(game.transitions).toEqual(['Idle → Fall']);
  });

  it('Crouch → Fall off an edge, with coyote time', () => {
    const game = crouched(level().floor({ to: 10 }))
      .stick({ x: 1, y: -1 })
      .until('Fall');
    expect(game.height).toBe(48);
    expect(game.tap('jump').step().state).toBe('Jump');
  });

  it('stays low after a Reset into a tunnel', () => {
    const game = inTunnel(level());
    game.fsm.Reset({ x: 100, y: -24 });
    expect([game.for(0.2).state, game.height, game.depth]).toEqual(['Crouch', 24, 0]);
    expect(game.y).toBeNear(0, TOUCH);
  });

  it('keeps a height that the game gives it meanwhile, as its standing height', () => {
    const game = crouched(level().floor());
    game.controller.Resize({ height: 80 });
    expect(game.step().height).toBe(40);
    expect(game.release('down').step().height).toBe(80);
  });

  it('with speedScale 0, ducks on the spot and can still crawl out of a tunnel', () => {
    const game = crouched(level().floor(), { options: { crouch: { speedScale: 0, heightScale: 0.25 } } });
    expect([game.stick({ x: 1, y: -1 }).for(0.2).x, game.height]).toEqual([0, 12]);
    game.level.ceiling({ y: 30, from: -30, to: 30 });
    expect(game.hold('right').until('Walk').x).toBeGreaterThan(30);
  });

  it('rides a fast lift down and up, and stands on it', () => {
    const game = crouched(level().floor());
    game.move(game.level.last, (t) => ({ y: -100 * Math.sin(5 * t) })).for(0.7);
    expect(game.release('down').step().height).toBe(48);
    expect(game.for(0.2).transitions).toEqual(['Idle → Crouch', 'Crouch → Idle']);
  });
});
