import { MapImporter } from '../../demo/maps/MapImporter.js';
import { dropped, ldtkProject, ROOM, tiledMap, TILESET } from './support/maps.js';

const plain = tiledMap(ROOM);
const SCENERY = ROOM.map((row) => row.replaceAll('#', 'o'));
/** With this tileset, and only with it, the scenery is solid. */
const SOLID_TILESET = TILESET.replace(
  '</tileset>',
  '<tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>',
);

let importer;
beforeEach(() => (importer = new MapImporter()));
const drop = (texts) => importer.Add(dropped(texts));

describe('finding the map', () => {
  it('passes over images, tilesets and other JSON', async () => {
    const playable = await drop({
      'game/package.json': '{ "name": "game" }',
      'game/broken.json': '{',
      'game/art/fox.json': '{ "meta": { "layers": [{ "name": "Tail" }] } }',
      'game/art/tiles.json': '{ "tilewidth": 16, "tiles": [{ "objectgroup": {} }] }',
      'game/art/tiles.png': '\x89PNG',
      'game/maps/cave.json': plain,
    });
    expect(playable.name).toBe('cave.json');
  });

  it('knows an LDtk project that is saved as .json', async () => {
    const { 'world.ldtk': project, ...levels } = ldtkProject(ROOM);
    expect((await drop({ 'world.json': project, ...levels })).name).toBe('world.json');
  });

  it('knows a Tiled map that is saved as .xml', async () => {
    const map = `<map width="1" height="1" tilewidth="16" tileheight="16">
      <objectgroup name="Walls"><object width="16" height="16"/></objectgroup></map>`;
    expect((await drop({ 'cave.xml': map, 'tiles.xml': TILESET })).name).toBe('cave.xml');
  });

  it('plays the chosen one again when its folder comes again', async () => {
    await drop({ 'a/bay.tmj': plain, 'a/cave.tmj': plain });
    await importer.Open(importer.maps[1]);
    const { name, level } = await drop({ 'a/bay.tmj': plain, 'a/cave.tmj': tiledMap(['##']) });
    expect([name, level.bounds.max.x]).toEqual(['cave.tmj', 32]);
  });

  it('lists several in their natural order, and plays the one that is chosen', async () => {
    expect(await drop({ '10.tmj': plain, '9.TMJ': plain })).toBeUndefined();
    expect(importer.message).toBe('There are 2 maps here. Choose one.');
    expect((await importer.Open(importer.maps[0])).name).toBe('9.TMJ');
  });

  it('says what to drop when there is none', async () => {
    expect(await drop({ 'fox.png': '' })).toBeUndefined();
    expect(importer.message).toMatch(/^fox.png is not a map. Drop the map as well: .*\.tmx/);
  });

  it('gives the loader’s word on a damaged one', async () => {
    expect(await drop({ 'cave.json': plain.slice(0, 150) })).toBeUndefined();
    expect(importer.message).toMatch(/cave\.json.*damaged/);
  });
});

describe('finding the files that it needs', () => {
  const needing = (source) => tiledMap(SCENERY, { source, names: { o: 'Layer 1' } });

  it('goes by the relative path, where two have the same name', async () => {
    const sets = { 'a/b/set/t.tsx': TILESET, 'a/set/t.tsx': SOLID_TILESET, 'a/maps/t.tsx': TILESET };
    expect(await drop({ 'a/maps/cave.tmj': needing('../set/t.tsx'), ...sets })).toBeDefined();
  });

  it.each(['../../sets/t.tsx', 'C:\\Users\\me\\T.TSX', '/home/me/t.tsx'])(
    'finds %s by name',
    async (path) => {
      expect(await drop({ 'cave.tmj': needing(path), 't.tsx': SOLID_TILESET })).toBeDefined();
    },
  );

  it('asks for a missing one, until it comes', async () => {
    const { 'world.ldtk': project, 'world/One.ldtkl': level } = ldtkProject(ROOM);
    for (const files of [{ 'world.ldtk': project }, { 'fox.png': '' }]) {
      expect(await drop(files)).toBeUndefined();
      expect(importer.message).toBe('world.ldtk needs One.ldtkl. Drop it as well, or the whole folder.');
    }
    expect((await drop({ 'One.ldtkl': level })).name).toBe('world.ldtk');
  });

  it('goes on with the waiting map when its whole folder comes, with other maps', async () => {
    const cave = needing('t.tsx');
    await drop({ 'cave.tmj': cave });
    const playable = await drop({ 'a/bay.tmj': plain, 'a/cave.tmj': cave, 'a/t.tsx': SOLID_TILESET });
    expect([playable.name, importer.maps.length]).toEqual(['cave.tmj', 2]);
  });

  it('keeps one that came before its map', async () => {
    await drop({ 'bay.tmj': plain });
    await drop({ 't.tsx': SOLID_TILESET });
    expect((await drop({ 'cave.tmj': needing('t.tsx') })).name).toBe('cave.tmj');
  });

  it('takes a newer copy of the map or of a tileset on its own', async () => {
    await drop({ 'a/cave.tmj': needing('t.tsx'), 'a/t.tsx': TILESET });
    expect((await drop({ 't.tsx': SOLID_TILESET })).level.bounds.max.x).toBe(12 * 16);
    const narrow = tiledMap(['  ', '  ', '##'], { source: 't.tsx' });
    expect((await drop({ 'cave.tmj': narrow })).level.bounds.max.x).toBe(2 * 16);
  });

  it('does not lend one map’s tileset to a map from elsewhere', async () => {
    await drop({ 'bay.tmj': needing('t.tsx'), 't.tsx': SOLID_TILESET });
    expect(await drop({ 'cave.tmj': needing('t.tsx') })).toBeUndefined();
    expect(importer.message).toMatch(/needs t\.tsx/);
  });
});

describe('an LDtk project with several levels', () => {
  const labels = () => importer.result.levelChoices.map(({ label }) => label);
  const widthOf = async (playable) => (await playable).level.bounds.max.x / 16;

  it('is played whole, or a level at a time, which a newer copy keeps', async () => {
    const files = ldtkProject(ROOM, ['One', 'Two']);
    expect([await widthOf(drop(files)), labels()]).toEqual([24, ['All levels', 'One', 'Two']]);
    expect(await widthOf(importer.Reload({ level: 'Two' }))).toBe(12);
    expect(await widthOf(drop(files))).toBe(12);
  });

  it('offers those of every world', async () => {
    const files = ldtkProject(ROOM, ['One', 'Two']);
    const { levels, ...project } = JSON.parse(files['world.ldtk']);
    const worlds = [
      { identifier: 'Sea', levels: levels.slice(0, 1) },
      { identifier: 'Sky', levels },
    ];
    await drop({ ...files, 'world.ldtk': JSON.stringify({ ...project, levels: [], worlds }) });
    expect(labels()).toEqual(['Sea: One', 'Sky: All levels', 'Sky: One', 'Sky: Two']);
    expect(await widthOf(importer.Reload({ level: 'Sky: All levels' }))).toBe(24);
  });
});

describe('a map with nothing solid', () => {
  const map = tiledMap(['  g ', '    ', 'oooo']);

  it('offers its layers, and makes those that are ticked solid', async () => {
    expect(await drop({ 'cave.tmj': map })).toBeUndefined();
    expect([importer.message, importer.layers]).toEqual([
      expect.stringMatching(/Tick/),
      ['Scenery', 'Grass'],
    ]);
    const { level } = await importer.Reload({ solidLayers: ['Scenery'] });
    expect(level.bodies.map(({ label, bounds }) => [label, bounds.min.y])).toEqual([['solid', 32]]);
  });

  it('keeps the ticks for a newer copy, and not for another map', async () => {
    await drop({ 'cave.tmj': map });
    await importer.Reload({ solidLayers: ['Scenery'] });
    expect(await drop({ 'cave.tmj': map })).toBeDefined();
    expect(await drop({ 'bay.tmj': map })).toBeUndefined();
  });

  it('leaves the player’s own marker out of a ticked layer', async () => {
    const objects = [
      { name: 'Player', x: 0, y: 0, width: 16, height: 32 },
      { x: 0, y: 32, width: 64, height: 16 },
    ];
    await drop({ 'cave.tmj': tiledMap(['    ', '    ', '    '], { objects }) });
    expect((await importer.Reload({ solidLayers: ['Things'] })).start).toEqual({ x: 8, y: 16 });
  });

  it('says so if it is empty', async () => {
    await drop({ 'cave.tmj': tiledMap(['  ']) });
    expect(importer.message).toMatch(/no tiles or objects/);
  });
});
