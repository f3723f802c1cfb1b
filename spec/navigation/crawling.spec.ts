import { addCrouch } from 'matter-character/moves';
import { block, sideView } from './Scene.js';
import { crossing, made, refused } from './drawnLevels.js';

const levels = {
  'through a tunnel': ['  #####  ', '  #####  ', '  #####  ', '  #####  ', '  =====  ', 'A       B', '#########'],
  'to a goal inside one': ['  #####', '  #####', '  #####', '  #####', '  =====', 'A    B ', '#######'],
  'out of one, and off a drop': ['  ####   ', '  ####   ', '  ####   ', '  ####   ', '  ====   ', 'A        ', '#####    ', '#####    ', '#####   B', '#########'],
  'through one that is a jump up': ['    ####  ', '    ####  ', '    ####  ', '    ####  ', '    ====  ', '         B', 'A ########', '##########'],
}; // prettier-ignore

describe.each([
  ['a capsule', { rate: 60 }],
  ['a box, mirrored,', { rate: 20, mirrored: true, cornerRadius: 0 }],
  ['a short one', { rate: 240, height: 34 }],
])('%s crawls', (_, options) => {
  it.each(Object.entries(levels))('%s', (_, rows) => {
    const { play, states } = crossing(rows, { ...options, moves: addCrouch });
    expect(play()).toEqual(made);
    expect(states).toContain('Crouch');
  });
});

describe('a tunnel', () => {
  const rows = levels['through a tunnel'];

  it('is shut without the move', () => expect(crossing(rows).play()).toEqual(refused));

  it("is shut to a crouch that the game's options leave too high", () => {
    expect(crossing(rows, { moves: (fsm) => addCrouch(fsm, { heightScale: 0.7 }) }).play()).toEqual(refused);
  });

  it('is stood up from at its end', () => {
    const { play, walker } = crossing(rows, { moves: addCrouch });
    play();
    expect([walker.fsm.CurrentStateID, walker.controller.height]).toEqual(['CharacterIdle', 48]);
  });

  it('may have a step in it', () => {
    const bodies = [block(-100, 0, 500, 40), block(100, -400, 300, -40), block(200, -10, 500, 0)];
    const scene = sideView(bodies, { moves: addCrouch });
    const walker = scene.spawn({ x: 0, y: -24 }, { x: 400, y: -34 });
    expect([walker.agent.pathStatus, scene.finish()]).toEqual(['complete', true]);
    expect(walker.away({ x: 400, y: -34 })).toBeLessThan(2);
  });
});
