import { createServer } from 'node:http';
import { loadLDtk } from 'matter-character/levels';
import { addLadders } from 'matter-character/moves';
import { level, play, TOUCH } from '../../support/index.js';
import { boxesOf, reader } from '../support.js';
import { entities, entity, intGrid, levelOf, project } from './projects.js';

const load = (world, options, more) =>
  loadLDtk('maps/a.ldtk', { read: reader({ 'maps/a.ldtk': world, ...more }), ...options });
const oneLevel = (...layers) => project([levelOf('Town', layers)]);
const floor = (name, more) => levelOf(name, [intGrid(['..', '##'])], more);

describe('an IntGrid layer', () => {
  it('becomes few static bodies, at its own grid size and offset', async () => {
    const town = await load(oneLevel(intGrid(['.##', '.##'], { size: 8, offset: [3, -5] }), intGrid(['#'])));
    expect(boxesOf(town)).toEqual([
      ['solid', 11, -5, 27, 11],
      ['solid', 0, 0, 16, 16],
    ]);
    expect(town.bodies.every(({ isStatic }) => isStatic)).toBe(true);
    expect(town).toMatchObject({ tileSize: { width: 16, height: 16 }, bounds: { max: { x: 24, y: 16 } } });
  });

  it('gives ladders, water and one-ways that a character can use', async () => {
    const town = await load(oneLevel(intGrid(['---', '.H.', '.H.', '.H~', '###'], { size: 32 })));
    expect(town.bodies.map(({ label, isSensor }) => `${label} ${isSensor}`)).toEqual([
      'solid false',
      'one-way false',
      'ladder true',
      'water true',
    ]);
    const game = play(level().add(town.bodies), { x: 48, y: -128 });
    addLadders(game.fsm);
    expect(game.hold('up').for(2).y).toBeNear(0, TOUCH);
  });

  it('is asked about once for each value, and kindOf wins where it answers', async () => {
    const asked = [];
    const kindOf = (piece) => (asked.push(piece), piece.id === 2 ? 'sensor' : undefined);
    const town = await load(oneLevel(intGrid(['##HH'])), { kindOf });
    expect(town.bodies.map(({ label }) => label)).toEqual(['solid', 'sensor']);
    expect(asked).toEqual([
      { layer: 'IntGrid', id: 1, name: 'walls', type: '', properties: {} },
      { layer: 'IntGrid', id: 2, name: 'ladder', type: '', properties: {} },
    ]);
  });

  it.each([
    ['Collisions', 'dirt', 'solid'],
    ['Collisions', 'Ladder', 'ladder'],
    ['OneWayPlatforms', undefined, 'one-way'],
    ['Water_2', undefined, 'water'],
    ['Triggers', undefined, 'sensor'],
    ['Main', 'Solid', 'solid'],
    ['Main', 'wallpaper', undefined],
    ['Wall_shadows', undefined, undefined],
    ['Background', 'walls', undefined],
    ['NoCollision', undefined, undefined],
    ['Collisions', 'background_wall', undefined],
    ['Blocked', undefined, 'solid'],
    ['Walls_and_ladders', 'stone', 'solid'],
    ['Walls_and_ladders', 'ladder', 'ladder'],
    ['Ground & water', 'wall', 'solid'],
    ['Ground & water', 'grass', undefined],
  ])('named %s, with a value named %s, is by default %s', async (name, value, kind) => {
    const layers = [intGrid(['#'], { name }), intGrid(['H'], { name: 'Walls' })];
    const { bodies } = await load(project([levelOf('Town', layers)], {}, [undefined, value]));
    expect(bodies.at(-2)?.label).toBe(kind);
  });

  it('follows the name of the group of a value', async () => {
    const world = project([floor('Town')], {}, [undefined, 'dirt']);
    world.defs.layers[0].intGridValues[0].groupUid = 5;
    world.defs.layers[0].intGridValuesGroups = [{ uid: 5, identifier: 'walls' }];
    expect((await load(world)).bodies).toHaveLength(1);
  });
});

it('hand-placed tiles follow their tags, and auto-layers are left out', async () => {
  const gridTiles = [16, 0, 32].map((x) => ({ px: [x, 0], t: x === 32 ? 8 : 7 }));
  const tiles = { ...intGrid(['...'], { name: 'Tiles' }), __type: 'Tiles', __tilesetDefUid: 9, gridTiles };
  const world = oneLevel(tiles, { ...tiles, __identifier: 'Walls', __type: 'AutoLayer' });
  world.defs.tilesets = [{ uid: 9, enumTags: [{ enumValueId: 'Solid', tileIds: [7] }], customData: [] }];
  expect(boxesOf(await load(world))).toEqual([['solid', 0, 0, 32, 16]]);
});

describe('an entity', () => {
  it('is a marker at its centre, with its fields', async () => {
    const fieldInstances = [
      { __identifier: 'lives', __type: 'Int', __value: 3 },
      { __identifier: 'items', __type: 'Array<LocalEnum.Item>', __value: ['Key'] },
    ];
    const { markers } = await load(
      oneLevel(intGrid(['#']), entities(entity('Player', [40, 64], { fieldInstances }))),
    );
    expect(markers).toEqual([
      {
        id: 'Player-iid',
        name: 'Player',
        type: 'Player',
        position: { x: 40, y: 54 },
        width: 10,
        height: 20,
        properties: { lives: 3, items: ['Key'] },
      },
    ]);
  });

  it('has a body if its whole name, or kindOf, says so', async () => {
    const things = entities(
      ...['Ladder', 'WallSwitch', 'Coin'].map((name) => entity(name, [0, 0], { __pivot: [0, 0] })),
    );
    const town = await load(oneLevel(intGrid(['#']), things), {
      kindOf: ({ type }) => (type === 'Coin' ? 'sensor' : undefined),
    });
    expect(town.markers.map(({ body }) => body?.label)).toEqual(['ladder', undefined, 'sensor']);
    expect(boxesOf(town)[1]).toEqual(['ladder', 0, 0, 10, 20]);
  });
});

describe('levels', () => {
  const free = [floor('A', { worldX: -32, worldY: 64 }), floor('B', { worldX: 96, worldY: 0 })];
  const cornersOf = async (...given) =>
    boxesOf(await load(...given)).map(([, left, top]) => [left, top - 16]);

  it.each([
    ['Free', [-32, 64], [96, 0]],
    ['GridVania', [-32, 64], [96, 0]],
    ['LinearHorizontal', [0, 0], [32, 0]],
    ['LinearVertical', [0, 0], [0, 32]],
  ])('of depth 0 lie where a %s world puts them', async (worldLayout, ...corners) => {
    expect(await cornersOf(project([...free, floor('Cellar', { worldDepth: -1 })], { worldLayout }))).toEqual(
      corners,
    );
  });

  it('that are asked for by name lie at 0, 0, and no other file is read', async () => {
    const apart = floor('B', { layerInstances: null, externalRelPath: 'a/B.ldtkl' });
    expect(await cornersOf(project([free[0], apart], { worldLayout: 'Free' }), { level: 'A' })).toEqual([
      [0, 0],
    ]);
  });

  it('are read from files of their own, beside the project', async () => {
    const apart = project([floor('A', { layerInstances: null, externalRelPath: 'a/A.ldtkl' })]);
    expect(await cornersOf(apart, {}, { 'maps/a/A.ldtkl': floor('A') })).toEqual([[0, 0]]);
    await expect(load(apart)).rejects.toThrow(/"maps\/a\/A\.ldtkl".*no such file.*"maps\/a\.ldtk" needs it/);
  });

  it('come from the first of several worlds, or from the one that is named or has the level', async () => {
    const worlds = [
      { identifier: 'Over', worldLayout: 'Free', levels: [free[0]] },
      { identifier: 'Under', worldLayout: 'Free', levels: free },
    ];
    const both = project([], { worlds, worldLayout: null });
    expect(await cornersOf(both)).toHaveLength(1);
    expect(await cornersOf(both, { world: 'Under' })).toHaveLength(2);
    expect(await cornersOf(both, { level: 'B' })).toEqual([[0, 0]]);
    await expect(load(both, { level: 'A' })).rejects.toThrow(/option world: "Over", "Under"/);
    await expect(load(both, { world: 'Moon' })).rejects.toThrow(/no world "Moon"\. Worlds: "Over", "Under"/);
  });
});

describe('the same level comes from a project', () => {
  const now = () =>
    oneLevel(
      intGrid(['.H', '##'], { offset: [1, 2] }),
      entities(entity('Player', [40, 64], { iid: undefined })),
    );
  const summary = (town) => ({ boxes: boxesOf(town), markers: town.markers });

  it('of a version before 0.8', async () => {
    const old = now();
    const [grid, { entityInstances }] = old.levels[0].layerInstances;
    const intGrid = grid.intGridCsv.flatMap((value, coordId) => (value ? { coordId, v: value - 1 } : []));
    Object.assign(grid, { intGrid, intGridCsv: undefined, pxOffsetX: 1, pxOffsetY: 2 });
    Object.assign(grid, { __pxTotalOffsetX: undefined, __pxTotalOffsetY: undefined });
    Object.assign(entityInstances[0], { width: undefined, height: undefined, __pivot: undefined });
    for (const value of old.defs.layers[0].intGridValues) delete value.value;
    for (const name of ['worldDepth', 'worldX', 'worldY']) delete old.levels[0][name];
    expect(summary(await load({ ...old, worlds: undefined, worldLayout: undefined }))).toEqual(
      summary(await load(now())),
    );
  });

  it('with a byte order mark and CRLF', async () => {
    const text = `\uFEFF${JSON.stringify(now(), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(summary(await load(text))).toEqual(summary(await load(now())));
  });

  it('that is fetched, with its level files', async () => {
    const [whole] = now().levels;
    const files = {
      '/maps/a.ldtk?v=2': project([{ ...whole, layerInstances: null, externalRelPath: '../b.ldtkl' }]),
      '/b.ldtkl': whole,
    };
    const server = createServer(({ url }, response) =>
      response.writeHead(url in files ? 200 : 404).end(JSON.stringify(files[url])),
    );
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const site = `http://127.0.0.1:${server.address().port}`;
    try {
      expect(summary(await loadLDtk(`${site}/maps/a.ldtk?v=2`))).toEqual(summary(await load(now())));
      await expect(loadLDtk(`${site}/c.ldtk`)).rejects.toThrow(/c\.ldtk.*404/);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

describe('loadLDtk refuses', () => {
  const spoilt = (change) => oneLevel({ ...intGrid(['##']), ...change });

  it.each([
    ['a file that is cut short', '{ "defs": ', /damaged/],
    ['a web page', '<!DOCTYPE html><html>', /missing, and a web page/],
    ['a level file', floor('A'), /not an LDtk project/],
    ['a map from Tiled', '<?xml version="1.0"?><map/>', /not an LDtk project.*loadTiled/],
    ['null', 'null', /not an LDtk project/],
    ['a project with no levels', project(undefined), /damaged/],
    ['a level with no layers', project([floor('A', { layerInstances: null })]), /level "A" has no layers/],
    ['too few values', spoilt({ intGridCsv: [1] }), /layer "IntGrid" has 1 values for 2 cells/],
    ['a value that is no number', spoilt({ intGridCsv: [1, 'x'] }), /has the value "x"/],
    ['a grid size of 0', spoilt({ __gridSize: 0 }), /no proper tile size/],
    ['an entity with no place', spoilt({ entityInstances: [entity('A')] }), /damaged/],
    ['an entity at null', spoilt({ entityInstances: [entity('A', [0, null])] }), /"A" has null as its y/],
    ['an offset that is text', spoilt({ __pxTotalOffsetX: '8' }), /"IntGrid" has "8" as its offsetX/],
    ['a level of no width', project([floor('A', { pxWid: undefined })]), /"A" has undefined as its pxWid/],
    ['no grid size', project([floor('A')], { defaultGridSize: null }), /null as its defaultGridSize/],
    ['an empty file', '\n', /it is empty/],
    [
      'a project that is its own level',
      project([floor('A', { layerInstances: null, externalRelPath: 'a.ldtk' })]),
      /cycle of references/,
    ],
    ['a map over the limit', spoilt({ __cWid: 1e6, __cHei: 1e6, intGrid: [] }), /limit of 32,000,000/],
    [
      'a map with nothing solid',
      oneLevel(intGrid(['H']), entities()),
      /layers are: "IntGrid", "Entities".*kindOf/,
    ],
  ])('%s, and names the file', async (_, file, cause) => {
    const loading = load(file);
    await expect(loading).rejects.toThrow(cause);
    await expect(loading).rejects.toThrow('"maps/a.ldtk"');
  });

  it.each([
    [{ level: 'Moon' }, /no level "Moon"\. Levels: "Town"/],
    [{ levels: 'Town' }, /"levels" is unknown/],
    [{ kindOf: () => 'oneway' }, /what kindOf returns must be one of/],
    [{ kindOf: () => JSON.parse('"mine"').missing.deeper }, /^Cannot read properties/],
    [{ read: 'a.ldtk' }, /read must be a function/],
    [{ read: () => Buffer.from('{}') }, /readFile\(path, 'utf8'\)/],
    [{ read: undefined }, /give the option read/],
  ])('the options %p', async (options, cause) => {
    await expect(load(oneLevel(intGrid(['#'])), options)).rejects.toThrow(cause);
  });
});
