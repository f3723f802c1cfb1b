// The side-view bake of a 1,000 × 200 tile map: whole, in steps, and from an export.
import Matter from 'matter-js';
import { tileBodies, type CharacterStateMachine } from 'matter-character';
import * as moves from 'matter-character/moves';
import { NavMesh, type NavMeshOptions } from 'matter-character/navigation';
import { bigMap } from '../spec/support/bigMap.js';
import {
  check,
  compare,
  formatBytes,
  formatRatio,
  formatTime,
  median,
  report,
  time,
} from './support/index.js';

const LONGEST_STEP = 5;

const isLong = (step: number): boolean => step >= LONGEST_STEP;
const longest = (steps: number[]): number => steps.reduce((most, step) => Math.max(most, step));

function engineOf(columns: number, rows: number): Matter.Engine {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, tileBodies(bigMap(columns, rows).grid));
  return engine;
}

function bakeInSteps(engine: Matter.Engine, options: NavMeshOptions): { mesh: NavMesh; steps: number[] } {
  const bake = NavMesh.BakeInSteps(engine, options);
  const steps: number[] = [];
  for (;;) {
    const start = performance.now();
    const step = bake.next();
    steps.push(performance.now() - start);
    if (step.done) return { mesh: step.value, steps };
  }
}

function measure(title: string, options: NavMeshOptions): void {
  // A game has run its characters, and so warmed the code, before it bakes beside them.
  NavMesh.Bake(engineOf(100, 40), options);
  const engine = engineOf(1000, 200);
  const { steps } = bakeInSteps(engine, options);
  const { mesh, steps: again } = bakeInSteps(engine, options);
  // A bake takes the same steps each time, so the lesser of two leaves out most pauses of the machine and the collector.
  const least = steps.map((step, i) => Math.min(step, again[i]));
  const total = steps.reduce((sum, step) => sum + step);
  const text = mesh.Export();
  const { imported } = compare(
    { imported: () => NavMesh.Import(engine, text, options) },
    { warmUp: 1, rounds: 5 },
  );
  check(NavMesh.Import(engine, text, options).Export() === text, 'the import is the mesh that was baked');

  const [start, goal] = [1000, 1600].map((x) => mesh.SamplePosition({ x, y: 0 })!);
  const afterChanges = [0, 1, 2].map((i) => {
    const crate = Matter.Bodies.rectangle(20_000 + 300 * i, start.y, 40, 40, { isStatic: true });
    Matter.Composite.add(engine.world, crate);
    return time(() => mesh.CalculatePath(start, goal));
  });

  report(`Navigation in side view: a 1,000 × 200 map, ${title}`, [
    { name: 'Links', figure: mesh.links.length.toLocaleString('en-US') },
    { name: `BakeInSteps, all ${steps.length.toLocaleString('en-US')} steps`, figure: formatTime(total) },
    { name: 'The median step', figure: formatTime(median(steps)) },
    { name: 'The longest step', figure: formatTime(longest(steps)) },
    { name: `Steps of ${LONGEST_STEP} ms or more`, figure: `${steps.filter(isLong).length}` },
    { name: 'The same, in both of two bakes', figure: `${least.filter(isLong).length}` },
    {
      name: 'The longest step, taking the lesser of the two',
      figure: formatTime(longest(least)),
      target: `under ${LONGEST_STEP} ms`,
      met: !least.some(isLong),
    },
    { name: 'Export', figure: formatBytes(text.length) },
    { name: 'Import', figure: formatTime(imported) },
    {
      name: 'Import, times as fast as the bake',
      figure: formatRatio(total / imported),
      target: 'at least 20×',
      met: total >= 20 * imported,
    },
    {
      name: 'The first path after a change',
      figure: formatTime(median(afterChanges)),
    },
    {
      name: 'Bake, which may leave links for later',
      figure: formatTime(time(() => NavMesh.Bake(engine, options))),
    },
  ]);
}

measure('with no moves', {});
measure('with Run and every move', {
  run: true,
  moves: (fsm: CharacterStateMachine) => Object.values(moves).forEach((add) => add(fsm)),
});
