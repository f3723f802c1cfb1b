import { addLadders, addSwimming } from 'matter-character/moves';
import { crossing, made, refused } from './drawnLevels.js';
import { block } from './Scene.js';

const levels = {
  'across a pool': ['A              B', '##~~~~~~~~~~~~##', '##~~~~~~~~~~~~##', '##~~~~~~~~~~~~##', '##~~~~~~~~~~~~##', '################'],
  'in and out by beaches': ['A                B', '##\\            /##', '###\\~~~~~~~~~~/###', '####~~~~~~~~~~####', '####~~~~~~~~~~####', '##################'],
  'beneath a wall': ['      ##      ', '      ##      ', '      ##      ', '      ##      ', 'A     ##     B', '##~~~~##~~~~##', '##~~~~##~~~~##', '##~~~~~~~~~~##', '##~~~~~~~~~~##', '##############'],
  'through a winding passage': ['   #########   ', '   #########   ', '   #########   ', 'A  #########  B', '#~~#~~~~~###~~#', '#~~#~~~~~###~~#', '#~~#~~#~~###~~#', '#~~~~~#~~~~~~~#', '#~~~~~#~~~~~~~#', '###############'],
  'to the bed': ['A         ', '#~~~~~~~~#', '#~~~~~~~~#', '#~~~~~~~~#', '#~~~~~~~~#', '#~~~~~~b~#', '##########'],
  'out from under a roof': ['B  #######', '#~~#######', '#~~~~~~~~#', '#~~~~~~a~#', '#~~~~~~~~#', '#~~~~~~~~#', '##########'],
}; // prettier-ignore

describe.each([
  ['a capsule', { rate: 60, moves: addSwimming }],
  ['a box, mirrored,', { rate: 20, mirrored: true, cornerRadius: 0, moves: addSwimming }],
  [
    'one that does not float',
    { rate: 144, moves: (fsm) => addSwimming(fsm, { buoyancy: 0, speedScale: 1 }) },
  ],
])('%s swims', (_, options) => {
  it.each(Object.entries(levels))('%s', (_, rows) => {
    const { play, states } = crossing(rows, options);
    expect(play()).toEqual(made);
    expect(states).toContain('Swim');
  });
});

describe('water', () => {
  it('is only a pit to one that cannot swim', () => {
    expect(crossing(levels['across a pool']).play()).toEqual(refused);
  });

  it('is left by a ladder where the bank is too high', () => {
    const rows = ['       B', '      H#', '      H#', '      H#', '      H#', 'A     H#', '#~~~~~~#', '#~~~~~~#', '#~~~~~~#', '########']; // prettier-ignore
    expect(
      crossing(rows, { moves: (fsm) => [addSwimming, addLadders].map((add) => add(fsm)) }).play(),
    ).toEqual(made);
  });

  it('is no way through where a hazard fills the passage', () => {
    const rows = levels['beneath a wall'].map((row, y) => (y === 8 ? '##~~~~xx~~~~##' : row));
    expect(crossing(rows, { moves: addSwimming }).play()).toEqual(refused);
  });
});

describe('a swimmer', () => {
  const moves = (fsm) => [addSwimming, addLadders].map((add) => add(fsm));

  it('does not dive from a height into water with a hazard just below the surface', () => {
    const rows = (bed) => ['A    #', ...Array(9).fill('#    #'), '#~~~b#', '#~~~~#', bed, '######'];
    expect(crossing(rows('#~~~~#'), { moves }).play()).toEqual(made);
    expect(crossing(rows('#xxxx#'), { moves }).play()).toEqual(refused);
  });

  it('follows a bed past a ladder without catching it', () => {
    const { scene, play, states } = crossing(['#~~~~~~~~~#', '#~~~~~~~~~#', '#~~~~~~~~~#', '#~a~~~~~b~#', '###########'], { moves }); // prettier-ignore
    scene.add(block(160, -64, 192, 256, { isSensor: true, surface: { ladder: true } }));
    expect(play()).toEqual(made);
    expect(states).not.toContain('Ladder');
  });
});
