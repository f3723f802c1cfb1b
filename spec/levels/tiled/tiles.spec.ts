import {
  areaOf,
  boxesOf,
  corners,
  cornersOf,
  covers,
  DIAGONAL,
  FLIP_X,
  FLIP_Y,
  layer,
  load,
  object,
  objects,
  polygon,
  properties,
  shaped,
  tag,
  tileset,
  tmx,
} from './maps.js';

/** Its three sides differ, so that each way of flipping it gives another triangle. */
const WEDGE = shaped(0, object({}, polygon('0,0 16,0 0,8')));
const kindsOf = ({ bodies }) => bodies.map(({ label }) => label);

describe("a Tiled map's tiles", () => {
  it.each([
    ['as drawn', 0, '0,0 16,0 0,8'],
    ['flipped left to right', FLIP_X, '32,0 16,0 32,8'],
    ['flipped top to bottom', FLIP_Y, '0,32 16,32 0,24'],
    ['turned half round', FLIP_X + FLIP_Y, '32,32 16,32 32,24'],
    ['flipped on the diagonal', DIAGONAL, '0,0 0,16 8,0'],
    ['turned clockwise', DIAGONAL + FLIP_X, '32,0 32,16 24,0'],
    ['turned anticlockwise', DIAGONAL + FLIP_Y, '0,32 0,16 8,32'],
    ['flipped on the other diagonal', DIAGONAL + FLIP_X + FLIP_Y, '32,32 32,16 24,32'],
    ['with a flag left over from hexagons', 2 ** 28, '0,0 16,0 0,8'],
  ])('collide by their shapes %s', async (_, flags, expected) => {
    const level = await load(tmx({}, tileset({}, WEDGE), layer('World', [[1 + flags, flags]])));
    expect(level.bodies.map(cornersOf)).toEqual([corners(expected)]);
  });

  it.each([
    ['wider than it is tall', { tilewidth: 64 }, 0, '0,0 16,0 0,8'],
    ['wide and flipped', { tilewidth: 64 }, FLIP_X, '64,0 48,0 64,8'],
    ['wide and turned', { tilewidth: 64 }, DIAGONAL + FLIP_X, '32,-32 32,-16 24,-32'],
    ['of no stated size', { tilewidth: undefined, tileheight: 0 }, FLIP_Y, '0,32 16,32 0,24'],
    ['taller than its cell', { tileheight: 48 }, 0, '0,-16 16,-16 0,-8'],
    ['smaller than its cell', { tilewidth: 16, tileheight: 16 }, 0, '0,16 16,16 0,24'],
    ['scaled to the grid', { tilewidth: 16, tileheight: 8, tilerendersize: 'grid' }, 0, '0,0 32,0 0,32'],
    [
      'scaled in proportion',
      { tilewidth: 16, tileheight: 8, tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' },
      0,
      '0,8 32,8 0,24',
    ],
  ])('keep their shapes where Tiled draws a tile that is %s', async (_, attributes, flags, expected) => {
    const level = await load(tmx({}, tileset(attributes, WEDGE), layer('World', [[1 + flags]])));
    expect(level.bodies.map(cornersOf)).toEqual([corners(expected)]);
  });

  it("move their shapes by the tileset's offset, which does not flip", async () => {
    const moved = tileset({}, tag('tileoffset', { x: 3, y: -5 }), WEDGE);
    const level = await load(tmx({}, moved, layer('World', [[1 + FLIP_X]])));
    expect(level.bodies.map(cornersOf)).toEqual([corners('35,-5 19,-5 35,3')]);
  });

  it('have the size of their own image, or of their part of it, in a collection', async () => {
    const tile = (attributes) =>
      tag(
        'tile',
        attributes,
        tag('image', { width: 20, height: 50 }),
        objects('', object({ width: 20, height: 10 })),
      );
    const collection = tileset({ tileheight: 99 }, tile({ id: 4 }), tile({ id: 7, width: 20, height: 12 }));
    expect(boxesOf(await load(tmx({}, collection, layer('World', [[5, 8]]))))).toEqual([
      [0, -18, 20, -8],
      [32, 20, 52, 30],
    ]);
  });

  it('fill cells that are not square', async () => {
    const size = { tilewidth: 24, tileheight: 10 };
    const level = await load(
      tmx(
        size,
        tileset(size),
        layer('Walls', [
          [0, 0, 0],
          [0, 1, 1],
        ]),
      ),
    );
    expect(boxesOf(level)).toEqual([[24, 10, 72, 20]]);
    expect(level.tileSize).toEqual({ width: 24, height: 10 });
  });

  it('join by their shapes too', async () => {
    const slab = shaped(0, object({ y: 16, width: 32, height: 16 }));
    const level = await load(tmx({}, tileset({}, slab), layer('World', [[1, 1 + FLIP_X, 1]])));
    expect(boxesOf(level)).toEqual([[0, 16, 96, 32]]);
  });

  it('keep concave, round and turned shapes, several to a tile', async () => {
    const tile = shaped(
      0,
      object({}, polygon('0,0 4,0 4,28 32,28 32,32 0,32')),
      object({ x: 10, y: 10, width: 20, height: 10 }, tag('ellipse')),
      object({ x: 30, y: 2, width: 4, height: 10, rotation: 90 }),
    );
    const level = await load(tmx({}, tileset({}, tile), layer('World', [[1]])));
    expect(areaOf(level) / (240 + 50 * Math.PI + 40)).toBeCloseTo(1, 1);
    const probes = [
      [2, 2],
      [30, 30],
      [20, 15],
      [22, 4],
      [8, 24],
      [11, 11],
    ];
    expect(probes.map(([x, y]) => covers(level, x, y))).toEqual([true, true, true, true, false, false]);
  });

  it('take no point in the collision editor for a shape', async () => {
    const torch = tileset({}, shaped(0, object({ x: 4, y: 4 }, tag('point'))));
    const level = await load(tmx({}, torch, layer('World', [[1, 0]]), layer('Walls', [[0, 1]])));
    expect(boxesOf(level)).toEqual([[32, 0, 64, 32]]);
  });

  it('are moved by every group that they are in, hidden or not', async () => {
    const inner = tag(
      'group',
      { offsetx: 10, visible: 0 },
      layer('Walls', [[1]], { offsetx: 0.5, offsety: -2 }),
    );
    const level = await load(tmx({}, tileset(), tag('group', { offsetx: 100, offsety: 200 }, inner)));
    expect(boxesOf(level)).toEqual([[110.5, 198, 142.5, 230]]);
  });

  it.each([
    ["a group's name", tag('group', { name: 'Ladders' }, layer('A', [[1]])), 'ladder'],
    ["a group's property", tag('group', {}, properties({ collides: true }), layer('A', [[1]])), 'solid'],
    ["a layer's class", layer('A', [[1]], { class: 'Water' }), 'water'],
    ['their own class', layer('A', [[2]]), 'ladder'],
    ['their only shape', layer('A', [[3]]), 'one-way'],
  ])('take their kind from %s', async (_, drawn, kind) => {
    const plank = shaped(2, object({ width: 32, height: 4 }, properties({ one_way: true })));
    const tiles = tileset({}, tag('tile', { id: 1, class: 'Ladder' }), plank);
    expect(kindsOf(await load(tmx({}, tiles, drawn, layer('Walls', [[0, 0, 1]]))))).toEqual([kind, 'solid']);
  });

  const plank = (x, words) => object({ x, width: 16, height: 4, ...words });

  it.each([
    ['several that agree', [plank(0, { type: 'OneWay' }), plank(16, { name: 'one way' })], 'one-way'],
    ['one, and a stray click', [plank(0, { type: 'OneWay' }), object({ x: 3, y: 3 })], 'one-way'],
    ['several that differ', [plank(0, { type: 'Sensor' }), plank(16, {})], 'solid'],
  ])('take their kind from collision shapes: %s', async (_, shapes, kind) => {
    const tiles = tileset({}, shaped(0, ...shapes));
    const level = await load(tmx({}, tiles, layer('A', [[1]])));
    expect(new Set(kindsOf(level))).toEqual(new Set([kind]));
  });

  it.each([
    [{ isLadder: true }, 'A', ['ladder']],
    [{ has_collision: true }, 'A', ['solid']],
    [{ collides: false }, 'Ladders', ['ladder']],
    [{ collides: false }, 'Water', ['water']],
    [{ collides: false }, 'One-way platforms', []],
  ])('with the properties %j, in the layer %j, are %j', async (values, name, kinds) => {
    const tiles = tileset({}, tag('tile', { id: 0 }, properties(values)));
    const level = await load(tmx({}, tiles, layer(name, [[1]]), layer('Walls', [[0, 0, 2]])));
    expect(kindsOf(level)).toEqual([...kinds, 'solid']);
  });

  it('are shown to kindOf with their ids in their own tilesets, once and not for each cell', async () => {
    const second = tileset({ firstgid: 10 }, tag('tile', { id: 2, type: 'Ice' }, properties({ grip: 0.1 })));
    const kindOf = jest.fn(({ type }) => (type === 'Ice' ? 'solid' : undefined));
    const level = await load(tmx({}, tileset(), second, layer('World', [[9, 12, 12, 9]])), { kindOf });
    expect(kindOf.mock.calls.flat()).toEqual([
      { layer: 'World', id: 8, name: '', type: '', properties: {} },
      { layer: 'World', id: 2, name: '', type: 'Ice', properties: { grip: 0.1 } },
    ]);
    expect(boxesOf(level)).toEqual([[32, 0, 96, 32]]);
  });
});
