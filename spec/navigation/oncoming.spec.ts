import { on, floor } from './platforms.js';
import { sideView } from './Scene.js';

describe.each([30, 120])('in side view, at a pit %d px wide', (width) => {
  const pit = () => sideView([floor(0, 500), floor(500 + width, 1200)]);
  const allArrive = (scene) =>
    scene.until(() => scene.walkers.every(({ away, agent }) => away(agent.destination) < 2), 12);

  it.each([700, 760, 820])('agents that come from both sides take turns, with one from x = %d', (x) => {
    const scene = pit();
    scene.spawn(on(300), on(1100));
    scene.spawn(on(250), on(1000));
    scene.spawn(on(x), on(100));
    expect(allArrive(scene)).toBe(true);
  });

  it('an agent does not wait for one that has stopped on the far side', () => {
    const scene = pit();
    const walker = scene.spawn(on(300), on(1100));
    scene.spawn(on(600 + width), on(100)).agent.isStopped = true;
    expect(scene.until(() => walker.away(on(1100)) < 2, 8)).toBe(true);
  });
});
