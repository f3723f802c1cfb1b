import { addLadders } from 'matter-character/moves';
import { crossing, made, refused } from './drawnLevels.js';

const levels = {
  'to a one-way at its top': ['   B ', '-----', ' H   ', ' H   ', ' H   ', ' H   ', ' H A ', '#####'],
  'beside a cliff': ['    B ', ' H####', ' H####', ' H####', ' H####', ' H####', 'AH####', '######'],
  'through a hole in a floor': ['    B', '##H##', '##H##', '  H  ', '  H  ', '  H  ', 'A H  ', '#####'],
  'to a floor half way along it': [' H   ', ' H   ', ' H  B', ' H###', ' H   ', ' H   ', ' H   ', ' H A ', '#####'],
  'to a one-way that crosses it': [' H   ', ' H   ', ' H  B', '-----', ' H   ', ' H   ', ' H   ', ' H A ', '#####'],
  'that hangs over its head': ['   B ', '-----', ' H   ', ' H   ', ' H   ', ' H   ', '     ', '     ', '   A ', '#####'],
  'that is a jump from each floor': ['        B', '    H  ##', '    H    ', '    H    ', '    H    ', '    H    ', 'A   H    ', '##  H    '],
  'that is a net, from side to side': ['            B', ' HHHHHHHHHHH#', ' HHHHHHHHHHH ', ' HHHHHHHHHHH ', 'AHHHHHHHHHHH ', '#            '],
}; // prettier-ignore
const backward = (rows) => rows.map((row) => row.replace(/[AB]/g, (end) => (end === 'A' ? 'B' : 'A')));

describe.each([
  ['a capsule', { rate: 60 }],
  ['a box, mirrored,', { rate: 30, mirrored: true, cornerRadius: 0 }],
  ['a small one', { rate: 144, width: 14, height: 24 }],
])('with ladders, %s', (_, options) => {
  it.each(Object.entries(levels))('climbs one %s', (_, rows) => {
    const { play, states } = crossing(rows, { ...options, moves: addLadders });
    expect(play()).toEqual(made);
    expect(states).toContain('Ladder');
  });

  it.each(Object.entries(levels))('comes back down one %s', (_, rows) => {
    expect(crossing(backward(rows), { ...options, moves: addLadders }).play()).toEqual(made);
  });
});

describe('a ladder', () => {
  const rows = levels['beside a cliff'];

  it('is no way up without the move', () => expect(crossing(rows).play()).toEqual(refused));

  it('is taken as soon as the move is enabled', () => {
    const { play, scene, walker } = crossing(rows, { moves: (fsm) => (addLadders(fsm).enabled = false) });
    scene.step();
    expect(play()).toEqual(refused);
    walker.fsm.GetState('Ladder').enabled = true;
    scene.step();
    expect(play()).toEqual(made);
  });

  it('is climbed down where a drop would end on spikes', () => {
    const { play, states } = crossing([' A    ', '##H###', '##H###', '##H###', '  H   ', '  H  B', '  H ##', 'xxxx  ', '####  '], { moves: addLadders }); // prettier-ignore
    expect(play()).toEqual(made);
    expect(states).toContain('Ladder');
  });
});
