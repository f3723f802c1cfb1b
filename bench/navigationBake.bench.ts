// The side-view bake of a 1,000 × 200 tile map: whole, in steps, and from an export.
import { PerformanceObserver } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';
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

function engineOf(columns: number, rows: number): Matter.Engine {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, tileBodies(bigMap(columns, rows).grid));
  return engine;
}

/** The length of each step, whole and without the pauses for garbage that fell in it. */
async function bakeInSteps(engine: Matter.Engine, options: NavMeshOptions) {
  const pauses: PerformanceEntry[] = [];
  const collector = new PerformanceObserver((list) => pauses.push(...list.getEntries()));
  collector.observe({ entryTypes: ['gc'] });
  const bake = NavMesh.BakeInSteps(engine, options);
  const times = [performance.now()];
  let step;
  do {
    step = bake.next();
    times.push(performance.now());
  } while (!step.done);
  await setImmediate();
  await setImmediate();
  collector.disconnect();

  const whole = times.slice(1).map((end, i) => end - times[i]);
  const own = [...whole];
  for (const { startTime, duration } of pauses) {
    const index = times.findIndex((end) => end > startTime) - 1;
    if (index >= 0) own[index] -= duration;
  }
  return { mesh: step.value, whole, own };
}

async function measure(title: string, options: NavMeshOptions): Promise<void> {
  // A game has run its characters, and so warmed the code, before it bakes beside them.
  NavMesh.Bake(engineOf(100, 40), options);
  const engine = engineOf(1000, 200);
  const { mesh, whole, own } = await bakeInSteps(engine, options);
  const total = whole.reduce((sum, step) => sum + step);
  const longest = (steps: number[]): number => steps.reduce((most, step) => Math.max(most, step));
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
    { name: `BakeInSteps, all ${whole.length.toLocaleString('en-US')} steps`, figure: formatTime(total) },
    { name: 'The median step', figure: formatTime(median(whole)) },
    ...Object.entries({ 'The longest step': whole, 'The same, collecting garbage aside': own }).map(
      ([name, steps]) => ({
        name,
        figure: formatTime(longest(steps)),
        target: `under ${LONGEST_STEP} ms`,
        met: longest(steps) < LONGEST_STEP,
      }),
    ),
    {
      name: `Steps of ${LONGEST_STEP} ms or more`,
      figure: `${whole.filter((step) => step >= LONGEST_STEP).length}`,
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

await measure('with no moves', {});
await measure('with Run and every move', {
  run: true,
  moves: (fsm: CharacterStateMachine) => Object.values(moves).forEach((add) => add(fsm)),
});
