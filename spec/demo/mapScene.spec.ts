import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VirtualInput } from 'matter-character';
import { MapImporter } from '../../demo/maps/MapImporter.js';
import { actions } from '../../demo/player/actions.js';
import { MapSimulation } from '../../demo/scenes/map/MapSimulation.js';
import { record } from '../../demo/shell/replays.js';
import { Run } from '../../demo/shell/Run.js';
import { dropped, ROOM, tiledMap } from './support/maps.js';
import { expectToRewind, Pilot } from './support/Pilot.js';

const load = (rows, options) => new MapImporter().Add(dropped({ 'map.tmj': tiledMap(rows, options) }));
const pilotOn = (playable) => new Pilot((input) => new MapSimulation(input, playable));
const point = (name, x, y) => ({ name, x, y, point: true });

/** Where its soles start, in tiles of 16 px. It must stay there. */
async function solesOn(rows, ...objects) {
  const playable = await load(rows, { objects });
  const pilot = pilotOn(playable).wait(0.3);
  expect([pilot.state, pilot.x, pilot.y]).toEqual([
    'Idle',
    expect.closeTo(playable.start.x, 1),
    expect.closeTo(playable.start.y, 1),
  ]);
  return { x: playable.start.x / 16, y: (playable.start.y + playable.size.height / 2) / 16 };
}

describe('the start', () => {
  it.each(['Player', 'PlayerStart', 'player_spawn', 'Spawn Point', 'Start', 'hero', 'Player1'])(
    'is on a marker with the name or the type %s',
    async (word) => {
      expect(await solesOn(ROOM, point(word, 96, 64))).toEqual({ x: 6, y: 4 });
      expect(await solesOn(ROOM, { ...point('', 96, 64), type: word })).toEqual({ x: 6, y: 4 });
    },
  );

  it('is the player’s, and not an enemy’s', async () => {
    const others = ['EnemySpawn', 'Spawn', 'Spawner'].map((name) => point(name, 32, 64));
    expect(await solesOn(ROOM, ...others, point('Player', 96, 64))).toEqual({ x: 6, y: 4 });
  });

  it.each([
    ['in the floor', ROOM],
    ['over a pit', [...ROOM.slice(0, -1), '#####  #####']],
  ])('is on the nearest ground if the marker is %s', async (_, rows) => {
    const { x, y } = await solesOn(rows, point('Player', 96, 72));
    expect([Math.abs(x - 6) < 2, y]).toEqual([true, 4]);
  });

  it('with no marker, is inside a cave, and in neither a pocket nor a pool', async () => {
    // prettier-ignore
    const { x, y } = await solesOn([
      '################',
      '####           #',
      '####           #',
      '# ##~~~~       #',
      '# ##~~~~       #',
      '################',
    ]);
    expect([x > 8, y]).toEqual([true, 5]);
  });

  it('is on the surface, above any amount of rock that is full of holes', async () => {
    const rock = Array.from({ length: 60 }, (_, row) => ['# ', '##', ' #', '##'][row % 4].repeat(20));
    const sky = ' '.repeat(40);
    expect((await solesOn(['#'.repeat(40), sky, sky, sky, '#'.repeat(40), ...rock])).y).toBe(4);
  });

  it('is on top of a map that has no room inside', async () => {
    expect((await solesOn(['##', '##'])).y).toBe(0);
  });
});

describe('the scale', () => {
  /** The end of a run of jumps and dashes against a wall, in tiles. */
  async function pathAt(tile) {
    const rows = [...Array(12).fill(`${' '.repeat(11)}#`), ROOM.at(-1)];
    const pilot = pilotOn(await load(rows, { tile })).stick(1);
    return ['Jump', 'Jump', 'Dash', 'Run', 'Jump'].flatMap((action) => {
      pilot.press(action).wait(0.3);
      return [pilot.state, pilot.x / tile, pilot.y / tile];
    });
  }

  it.each([8, 16, 128])('makes tiles of %i px play as those of 32 do', async (tile) => {
    const usual = await pathAt(32);
    expect(usual).toEqual(expect.arrayContaining(['WallSlide']));
    const alike = usual.map((value) => (typeof value === 'number' ? expect.closeTo(value, 1) : value));
    expect(await pathAt(tile)).toEqual(alike);
  });

  it('is that of the player’s figure, and not of a zone to start in', async () => {
    const heightWith = async (name) =>
      (await load(ROOM, { objects: [{ name, x: 0, y: 0, width: 50, height: 64 }] })).size.height;
    expect([await heightWith('hero'), await heightWith('Start')]).toEqual([64, 24]);
  });

  it('applies to the lengths among the settings', async () => {
    const playable = await load(ROOM, { tile: 8 });
    const run = new Run((input) => new MapSimulation(input, playable), record(new VirtualInput({ actions })));
    run.Configure({ walkSpeed: 400, coyoteTime: 0.2 });
    expect(run.values).toMatchObject({ walkSpeed: 100, coyoteTime: 0.2, gravity: 450 });
  });
});

it('brings the character back to the start after a fall', async () => {
  const playable = await load(ROOM);
  const pilot = pilotOn(playable).stick(-1);
  pilot.until(() => pilot.y > 100).stick(0);
  pilot.until(() => pilot.state === 'Idle');
  expect([pilot.x, pilot.y]).toEqual([playable.start.x, expect.closeTo(playable.start.y, 1)]);
});

it('has a sample with every kind, in which the character swims, crawls and climbs', async () => {
  const text = readFileSync(join(__dirname, '../../demo/maps/sample.tmx'), 'utf8');
  const playable = await new MapImporter().Add(dropped({ 'sample.tmx': text }));
  expect(new Set(playable.level.bodies.map(({ label }) => label)).size).toBe(5);
  const pilot = pilotOn(playable).stick(1);
  pilot
    .until(() => pilot.state === 'Swim' && pilot.x > 420)
    .wait(0.5)
    .press('Jump');
  pilot.until(() => pilot.x > 500 && pilot.grounded).stick(1, -1);
  pilot.until(() => pilot.x > 620).stick(-1, -1);
  pilot.until(() => pilot.x < 504).stick(0, 1);
  pilot.until(() => pilot.y < 120);
  expect(pilot.transitions.join()).toMatch(/Swim.*Crouch.*Ladder/);
});

it('runs the same again after Restore, though it never steps its engine', async () => {
  const pilot = pilotOn(await load(ROOM, {}))
    .stick(1)
    .wait(0.2);
  expectToRewind(pilot, () => pilot.press('Jump').wait(0.3).press('Dash').stick(-1).wait(0.5));
});
