import { checkTravel } from './crowd/checkTravel.js';
import { course } from './crowd/course.js';
import { matterLevel } from './crowd/matterLevel.js';
import { Ours } from './crowd/Ours.js';
import { rapierBuilds, rapierCrowd } from './crowd/rapier.js';
import { check, compare, formatRatio, formatTime, report } from './support/index.js';

/** Each returns a function that saves everything, and restores it. */
function oursOn(tiles: number): () => void {
  const level = course({ tiles, characters: 100 });
  const ours = new Ours(matterLevel(level), level.starts);
  checkTravel('matter-character', ours);
  const save = () =>
    ours.characters.map(({ controller, fsm, input }) => ({
      controller: controller.Save(),
      fsm: fsm.Save(),
      input: input.Save(),
    }));
  const restore = (saved: ReturnType<typeof save>) =>
    ours.characters.forEach(({ controller, fsm, input }, i) => {
      controller.Restore(saved[i].controller);
      fsm.Restore(saved[i].fsm);
      input.Restore(saved[i].input);
    });

  const [saved, places] = [save(), JSON.stringify(ours.positions())];
  ours.tick();
  check(JSON.stringify(ours.positions()) !== places, 'characters move on after Save');
  restore(saved);
  check(JSON.stringify(ours.positions()) === places, 'Restore puts every character back');
  return () => restore(save());
}

/** Rapier's snapshot holds no machines or inputs, so this is the like-for-like part of ours. */
function controllersOn(tiles: number): () => void {
  const level = course({ tiles, characters: 100 });
  const ours = new Ours(matterLevel(level), level.starts);
  checkTravel('matter-character', ours);
  const controllers = ours.characters.map(({ controller }) => controller);
  return () => controllers.map((each) => each.Save()).forEach((saved, i) => controllers[i].Restore(saved));
}

function rapierOn(tiles: number, name: keyof typeof rapierBuilds): () => void {
  const { World } = rapierBuilds[name];
  const crowd = rapierCrowd(rapierBuilds[name], course({ tiles, characters: 100 }));
  checkTravel(name, crowd);
  const copy = World.restoreSnapshot(crowd.world.takeSnapshot());
  check(copy.colliders.len() === crowd.world.colliders.len(), `${name} restores every collider`);
  // A restore makes a new world, so a game must free one each time.
  return () => World.restoreSnapshot(crowd.world.takeSnapshot()).free();
}

const ours = oursOn(2000);
const oursOnMore = oursOn(20000);
const times = compare(
  {
    ours,
    oursOnMore,
    controllers: controllersOn(2000),
    plain: rapierOn(2000, 'Rapier'),
    simd: rapierOn(2000, 'Rapier SIMD'),
  },
  { warmUp: 100, rounds: 30, calls: 10 },
);
const lead = Math.min(times.plain, times.simd) / times.ours;
const growth = times.oursOnMore / times.ours;

report('Saving and restoring 100 characters among 2,000 tiles', [
  { name: 'Controllers, machines and inputs', figure: formatTime(times.ours) },
  { name: 'Rapier: takeSnapshot and restoreSnapshot', figure: formatTime(times.plain) },
  { name: 'Rapier SIMD: the same', figure: formatTime(times.simd) },
  {
    name: 'Speed against the faster Rapier',
    figure: formatRatio(lead),
    target: 'at least 20×',
    met: lead >= 20,
  },
  {
    name: 'The same, for the controllers alone',
    figure: formatRatio(Math.min(times.plain, times.simd) / times.controllers),
  },
  {
    name: 'Cost on ten times the level',
    figure: formatRatio(growth),
    target: 'the same (under 1.25×)',
    met: growth < 1.25,
  },
]);
