// LDtk projects, written as version 1.5 saves them.

const VALUES = { '.': 0, '#': 1, H: 2, '~': 3, '-': 4 };
const NAMES = [undefined, 'walls', 'ladder', 'water', 'one_way'];

export function intGrid(rows, { name = 'IntGrid', size = 16, offset = [0, 0] } = {}) {
  return {
    __identifier: name,
    __type: 'IntGrid',
    __cWid: rows[0].length,
    __cHei: rows.length,
    __gridSize: size,
    __pxTotalOffsetX: offset[0],
    __pxTotalOffsetY: offset[1],
    layerDefUid: 1,
    intGridCsv: [...rows.join('')].map((cell) => VALUES[cell]),
    gridTiles: [],
    entityInstances: [],
  };
}

export const entities = (...entityInstances) => ({
  ...intGrid(['.'], { name: 'Entities' }),
  __type: 'Entities',
  intGridCsv: [],
  entityInstances,
});

export const entity = (name, px, more) => ({
  __identifier: name,
  __pivot: [0.5, 1],
  iid: `${name}-iid`,
  defUid: 2,
  px,
  width: 10,
  height: 20,
  fieldInstances: [],
  ...more,
});

/** As large as its first layer. */
export function levelOf(identifier, layerInstances, more) {
  const [{ __cWid, __cHei, __gridSize }] = layerInstances;
  const size = { pxWid: __cWid * __gridSize, pxHei: __cHei * __gridSize };
  return {
    identifier,
    worldX: -1,
    worldY: -1,
    worldDepth: 0,
    ...size,
    externalRelPath: null,
    layerInstances,
    ...more,
  };
}

export function project(levels, more, names = NAMES) {
  const intGridValues = [1, 2, 3, 4].map((value) => ({
    value,
    identifier: names[value] ?? null,
    groupUid: 0,
  }));
  return {
    jsonVersion: '1.5.3',
    defaultGridSize: 16,
    worldLayout: 'LinearHorizontal',
    defs: {
      layers: [{ uid: 1, intGridValues, intGridValuesGroups: [] }],
      entities: [{ uid: 2, width: 10, height: 20, pivotX: 0.5, pivotY: 1 }],
      tilesets: [],
    },
    levels,
    worlds: [],
    ...more,
  };
}
