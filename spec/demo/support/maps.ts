// Small maps, as Tiled and LDtk save them.

const LAYERS = { '#': 'Collisions', '-': 'One-way', H: 'Ladders', '~': 'Water', o: 'Scenery', g: 'Grass' };

// prettier-ignore
export const ROOM = [
  '            ',
  '            ',
  '            ',
  '            ',
  '############',
];

export const TILESET =
  '<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="tiles.png" width="16" height="16"/></tileset>';

/** A Tiled map in JSON, with a layer for each sign in `rows`. `source` is the path of an external tileset. */
export function tiledMap(rows, { tile = 16, objects = [], source, names = {} } = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = [...rows.join('')];
  const layers = Object.entries({ ...LAYERS, ...names })
    .filter(([sign]) => cells.includes(sign))
    .map(([sign, name]) => {
      return { type: 'tilelayer', name, width, height, data: cells.map((cell) => Number(cell === sign)) };
    });
  const things = objects.map((object, index) => ({ id: index + 1, width: 0, height: 0, ...object }));
  const grid = { tilewidth: tile, tileheight: tile };
  const tileset = source
    ? { source }
    : { name: 'tiles', image: 'tiles.png', tilecount: 1, columns: 1, ...grid };
  return JSON.stringify({
    height,
    layers: [...layers, { type: 'objectgroup', name: 'Things', objects: things }],
    orientation: 'orthogonal',
    tilesets: [{ firstgid: 1, ...tileset }],
    type: 'map',
    width,
    ...grid,
  });
}

/** An LDtk project with the same rows in each level, by path: `world.ldtk`, and the levels' own files in the folder `world`. */
export function ldtkProject(rows, names = ['One']) {
  const tile = 16;
  const [columns, height] = [rows[0].length, rows.length];
  const level = { pxWid: columns * tile, pxHei: height * tile };
  const walls = { uid: 1, identifier: 'Walls', intGridValues: [{ value: 1, identifier: null }] };
  const layer = {
    __identifier: 'Walls',
    __type: 'IntGrid',
    __cWid: columns,
    __cHei: height,
    __gridSize: tile,
    layerDefUid: 1,
    intGridCsv: [...rows.join('')].map((cell) => Number(cell === '#')),
    entityInstances: [],
    gridTiles: [],
    autoLayerTiles: [],
  };
  return {
    'world.ldtk': JSON.stringify({
      jsonVersion: '1.5.3',
      worldLayout: 'LinearHorizontal',
      defaultGridSize: tile,
      defs: { layers: [walls], entities: [], tilesets: [], enums: [] },
      levels: names.map((identifier) => ({
        ...level,
        identifier,
        externalRelPath: `world/${identifier}.ldtkl`,
        layerInstances: null,
      })),
    }),
    ...Object.fromEntries(
      names.map((identifier) => [
        `world/${identifier}.ldtkl`,
        JSON.stringify({ ...level, identifier, layerInstances: [layer] }),
      ]),
    ),
  };
}

/** Files as the page is given them, from their texts by path. */
export function dropped(texts) {
  return Object.entries(texts).map(([path, text]) => ({ path, file: new Blob([text]) }));
}
