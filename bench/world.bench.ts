import Matter from 'matter-js';
import { restoreWorld, saveWorld } from 'matter-character';
import { checkTravel } from './crowd/checkTravel.js';
import { course, type Contender, type Course } from './crowd/course.js';
import { matterLevel } from './crowd/matterLevel.js';
import { Ours } from './crowd/Ours.js';
import { METRE, rapierBuilds, rapierCrowd } from './crowd/rapier.js';
import { check, compare, formatRatio, formatTime, report, retainedBytes } from './support/index.js';

const CRATE = 24;
/** How far apart the two moments are that restores go between. */
const ROLLBACK = 10;

/** One crate is dropped beside the start of each character. */
const cratesOf = ({ starts }: Course) => starts.map(({ x }) => ({ x: x + 60, y: -120 }));

function play(contender: Contender, steps: number): void {
  for (let i = 0; i < steps; i++) contender.tick();
}

function oursOn(tiles: number) {
  const level = course({ tiles, characters: 100 });
  const ours = new Ours(matterLevel(level), level.starts);
  const { engine } = ours;
  checkTravel('matter-character', ours);
  const crates = cratesOf(level).map(({ x, y }) => Matter.Bodies.rectangle(x, y, CRATE, CRATE));
  Matter.Composite.add(engine.world, crates);
  play(ours, 90);
  check(engine.pairs.list.length >= crates.length, 'the crates have landed');

  const places = () => JSON.stringify([ours.positions(), crates.map(({ position }) => position)]);
  const [before, placesBefore] = [saveWorld(engine), places()];
  play(ours, ROLLBACK);
  const moments = [before, saveWorld(engine)];
  check(places() !== placesBefore, 'things move on after saveWorld');
  restoreWorld(engine, before);
  check(places() === placesBefore, 'restoreWorld puts every character and crate back');

  const parts = ours.characters.flatMap(({ fsm, input }) => [fsm, input]);
  let turn = 0;
  function world(): void {
    saveWorld(engine);
    restoreWorld(engine, moments[++turn % 2]);
  }
  function all(): void {
    const saved = parts.map((part) => part.Save());
    world();
    parts.forEach((part, i) => part.Restore(saved[i] as never));
  }
  function spawning(): void {
    Matter.Composite.add(engine.world, Matter.Bodies.circle(0, -500, 2));
    world();
  }
  return { engine, world, all, spawning };
}

function rapierOn(name: keyof typeof rapierBuilds): () => void {
  const R = rapierBuilds[name];
  const level = course({ tiles: 2000, characters: 100 });
  const crowd = rapierCrowd(R, level);
  const { world } = crowd;
  checkTravel(name, crowd);
  world.gravity = { x: 0, y: -1000 / METRE };
  for (const { x, y } of cratesOf(level)) {
    const body = world.createRigidBody(R.RigidBodyDesc.dynamic().setTranslation(x / METRE, -y / METRE));
    world.createCollider(R.ColliderDesc.cuboid(CRATE / 2 / METRE, CRATE / 2 / METRE), body);
  }
  play(crowd, 90);
  // A restore makes a new world, so a game must free one each time.
  return () => R.World.restoreSnapshot(world.takeSnapshot()).free();
}

/** The mean of many, since they share what they can. */
function kilobytesOf(engine: Matter.Engine): number {
  const { bytes, kept } = retainedBytes(() => Array.from({ length: 200 }, () => saveWorld(engine)));
  return bytes / kept.length / 1000;
}

const ours = oursOn(2000);
const more = oursOn(20000);
const times = compare(
  {
    world: ours.world,
    all: ours.all,
    spawning: ours.spawning,
    plain: rapierOn('Rapier'),
    simd: rapierOn('Rapier SIMD'),
  },
  { warmUp: 100, rounds: 30, calls: 10 },
);
const larger = compare({ few: ours.world, many: more.world }, { warmUp: 100, rounds: 30, calls: 10 });
const rapier = Math.min(times.plain, times.simd);
const [size, sizeOfMore] = [kilobytesOf(ours.engine), kilobytesOf(more.engine)];

report('Saving and restoring a world of 100 characters, 100 crates and 2,000 tiles', [
  { name: 'saveWorld and restoreWorld', figure: formatTime(times.world) },
  { name: 'Rapier: takeSnapshot and restoreSnapshot', figure: formatTime(times.plain) },
  { name: 'Rapier SIMD: the same', figure: formatTime(times.simd) },
  {
    name: 'Speed against the faster Rapier',
    figure: formatRatio(rapier / times.world),
    target: 'at least 5×',
    met: rapier / times.world >= 5,
  },
  { name: 'The same, with machines and inputs too', figure: formatRatio(rapier / times.all) },
  { name: 'The same, with a body added each time', figure: formatRatio(rapier / times.spawning) },
  { name: 'Cost on ten times the level', figure: formatRatio(larger.many / larger.few) },
  { name: 'Size of a snapshot', figure: `${size.toFixed(0)} kB` },
  {
    name: 'Size on ten times the level',
    figure: formatRatio(sizeOfMore / size),
    target: 'the same (under 1.1×)',
    met: sizeOfMore / size < 1.1,
  },
]);
