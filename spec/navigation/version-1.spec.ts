import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NavMesh } from 'matter-character/navigation';
import { Scene } from './Scene.js';
import { answersOf, everyMove, sampleLevel } from './sampleLevel.js';

// Users keep files like these, so they must import whole for ever: never edit or export them again.
describe.each([
  ['version-1-side.json', {}, { x: 880, y: -24 }],
  ['version-1-moves.json', { moves: everyMove, run: true }, { x: 700, y: -284 }],
  ['version-1-top-down.json', { view: 'top-down' }, { x: 450, y: 100 }],
])('the sample %s', (name, options, goal) => {
  const text = readFileSync(join(__dirname, 'samples', name), 'utf8');

  it('answers as a fresh bake does, and leads an agent to its goal', () => {
    const scene = new Scene(sampleLevel(), options);
    const baked = answersOf(scene.mesh);
    scene.mesh = NavMesh.Import(scene.engine, text, { moves: options.moves });
    expect(answersOf(scene.mesh)).toEqual(baked);

    const walker = scene.spawn({ x: -180, y: -24 }, goal);
    expect(scene.finish()).toBe(true);
    expect(walker.away(goal)).toBeLessThan(2);
  });
});
