import { NavMesh } from 'matter-character/navigation';
import { meshTexts } from '../../demo/level/meshes.js';
import { Keep } from '../../demo/scenes/keep/Keep.js';
import { Pilot } from './support/Pilot.js';

it('bakes the keep for its first start only, and a restart plays just as that did', () => {
  meshTexts.delete('keep');
  const bake = jest.spyOn(NavMesh, 'Bake');
  const [first, again] = [1, 2].map(() => {
    const game = new Pilot((input) => new Keep(input));
    return game.walkTo(370).press('Jump').wait(1.5).level;
  });
  expect(bake).toHaveBeenCalledTimes(1);
  // That is past the first stone, so it has taken a link.
  expect(again.companion.controller.position.x).toBeGreaterThan(450);
  expect(again.ReadState()).toEqual(first.ReadState());
});
