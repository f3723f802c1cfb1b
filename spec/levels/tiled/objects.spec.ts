import {
  areaOf,
  boxOf,
  corners,
  cornersOf,
  covers,
  external,
  FLIP_X,
  json,
  load,
  markersOf,
  object,
  objects,
  polygon,
  properties,
  shaped,
  tag,
  template,
  tileset,
  tmx,
  tsx,
} from './maps.js';

const solid = (drawn, tiles = tileset()) => load(tmx({}, tiles, objects('Collisions', drawn)));
const BOX = { x: 100, y: 200, width: 40, height: 20 };
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

describe("a Tiled map's objects", () => {
  it('become markers at their centres, with a body if they collide', async () => {
    const door = object({ id: 7, name: 'exit', type: 'Door', ...BOX });
    const group = tag('group', { offsetx: 1 }, tag('objectgroup', { name: 'Things', offsety: 2 }, door));
    const { markers, bodies } = await load(tmx({}, group, objects('Collisions', object(BOX))));
    const position = { x: 121, y: 212 };
    expect(markers[0]).toEqual({
      id: 7,
      name: 'exit',
      type: 'Door',
      position,
      width: 40,
      height: 20,
      properties: {},
    });
    expect(bodies.map(boxOf)).toEqual([[100, 200, 140, 220]]);
    expect(markers[1].body).toBe(bodies[0]);
  });

  it.each([
    ['rectangle', '', 800],
    ['ellipse', tag('ellipse'), 200 * Math.PI],
    ['capsule', tag('capsule'), 400 + 100 * Math.PI],
    ['polygon', polygon('0,0 40,0 40,20 30,20 30,5 0,5'), 350],
  ])('keep the outline of a %s, turned about its x and y or not', async (_, form, area) => {
    for (const [rotation, box, centre] of [
      [0, [100, 200, 140, 220], near(120, 210)],
      [90, [80, 200, 100, 240], near(90, 220)],
      [-180, [60, 180, 100, 200], near(80, 190)],
    ]) {
      const level = await solid(object({ ...BOX, rotation }, form));
      expect(level.bodies.map(boxOf)).toEqual([box]);
      expect(areaOf(level) / area).toBeCloseTo(1, 1);
      expect(level.markers).toMatchObject([{ position: centre, width: 40, height: 20 }]);
    }
  });

  it('turn by any angle', async () => {
    const { bodies } = await solid(object({ width: 50, height: 10, rotation: 36.8699 }));
    expect(bodies.map(cornersOf)).toEqual([corners('0,0 40,30 34,38 -6,8')]);
  });

  it('collide along a polyline, and not inside it', async () => {
    const level = await solid(object({ x: 10, y: 10 }, tag('polyline', { points: '0,0 50,50 100,0' })));
    expect([covers(level, 35, 35), covers(level, 85, 35), covers(level, 60, 20)]).toEqual([
      true,
      true,
      false,
    ]);
    expect(level.markers).toMatchObject([{ position: { x: 60, y: 35 }, width: 100, height: 50 }]);
  });

  it.each(['polyline', 'polygon'])(
    'list the points of a %s in the world, with no body needed',
    async (form) => {
      const route = object({ x: 10, y: 20, rotation: 90 }, tag(form, { points: '0,0 -50,0 0,30' }));
      const [marker, box] = await markersOf(
        tmx({}, tag('objectgroup', { offsetx: 100 }, route, object(BOX))),
      );
      expect(marker.points).toEqual([near(110, 20), near(110, -30), near(80, 20)]);
      expect(box).not.toHaveProperty('points');
    },
  );

  it('collide along a rectangle with no height', async () => {
    expect(covers(await solid(object({ ...BOX, height: 0 })), 139, 200)).toBe(true);
  });

  it('have no body as a point, a text or a rectangle with no size', async () => {
    const drawn = [
      object({ x: 1, y: 2 }, tag('point')),
      object({ x: 3, y: 4 }),
      object(BOX, tag('text', {}, 'Hi')),
    ];
    const { markers, bodies } = await solid(drawn.join('') + object(BOX));
    expect(markers.slice(0, 3).map(({ position, body }) => [position.x, position.y, body])).toEqual([
      [1, 2, undefined],
      [3, 4, undefined],
      [120, 210, undefined],
    ]);
    expect(bodies).toHaveLength(1);
  });

  it('have the same outlines in JSON', async () => {
    const points = [
      { x: 0, y: 0 },
      { x: 40, y: 0 },
      { x: 0, y: 20 },
    ];
    const forms = [
      { ellipse: true },
      { capsule: true },
      { polygon: points },
      { polyline: points },
      { ellipse: false },
    ];
    const tags = [
      tag('ellipse'),
      tag('capsule'),
      polygon('0,0 40,0 0,20'),
      tag('polyline', { points: '0,0 40,0 0,20' }),
      '',
    ];
    const layers = [
      { type: 'objectgroup', name: 'Collisions', objects: forms.map((form) => ({ ...BOX, ...form })) },
    ];
    const fromXml = await solid(tags.map((form) => object(BOX, form)).join(''));
    expect((await load(json({ layers }))).bodies.map(cornersOf)).toEqual(fromXml.bodies.map(cornersOf));
  });
});

describe("a Tiled map's tile objects", () => {
  it.each([
    [undefined, 100, 180],
    ['unspecified', 100, 180],
    ['topleft', 100, 200],
    ['top', 80, 200],
    ['right', 60, 190],
    ['center', 80, 190],
    ['bottomright', 60, 180],
  ])('hang by the alignment %s', async (objectalignment, left, top) => {
    const { bodies, markers } = await solid(object({ gid: 1, ...BOX }), tileset({ objectalignment }));
    expect(bodies.map(boxOf)).toEqual([[left, top, left + 40, top + 20]]);
    expect(markers[0].position).toEqual({ x: left + 20, y: top + 10 });
  });

  it("have their tile's size if the file gives none", async () => {
    const { bodies } = await solid(object({ gid: 1, x: 0, y: 50 }), tileset({ tileheight: 48 }));
    expect(bodies.map(boxOf)).toEqual([[0, 2, 32, 50]]);
  });

  it("collide by their tile's shapes, scaled, flipped and turned, in any layer", async () => {
    const wedge = tileset({}, shaped(0, object({}, polygon('0,0 16,0 0,8'))));
    const drawn = object({ gid: 1 + FLIP_X, x: 100, y: 100, width: 64, height: 16, rotation: 90 });
    const { bodies } = await load(tmx({}, wedge, objects('Things', drawn)));
    expect(bodies.map(cornersOf)).toEqual([corners('116,164 116,132 112,164')]);
  });

  it.each([
    ['circle', object({ width: 32, height: 32 }, tag('ellipse')), 256 * Math.PI, 32],
    ['capsule', object({ width: 32, height: 16 }, tag('capsule')), 256 + 64 * Math.PI, 32],
    [
      'turned ellipse',
      object({ width: 32, height: 16, rotation: 30 }, tag('ellipse')),
      128 * Math.PI,
      24.278,
    ],
  ])('stretch a %s with the tile', async (_, shape, area, right) => {
    const tiles = tileset({}, shaped(0, shape));
    const wide = await solid(object({ gid: 1, width: 96, height: 32 }), tiles);
    expect(areaOf(wide) / (3 * area)).toBeCloseTo(1, 1);
    expect(boxOf(wide.bodies[0])[2]).toBeCloseTo(3 * right, 0);
  });
});

describe("a Tiled map's properties", () => {
  const TYPED = {
    lives: 3,
    speed: -1.5,
    armed: false,
    code: '007',
    tint: '#ff102030',
    next: '../b.tmx',
    door: 12,
    speech: 'One\n two',
    stats: { hp: 5, bag: {} },
    loot: ['key', [2]],
  };

  it('have their types in TMX', async () => {
    const property = (name, type, value, ...children) => tag('property', { name, type, value }, ...children);
    const members = tag('properties', {}, property('hp', 'int', 5), property('bag', 'class'));
    const items = [
      tag('item', { value: 'key' }),
      tag('item', { type: 'list' }, tag('item', { type: 'int', value: 2 })),
    ];
    const all = tag(
      'properties',
      {},
      property('lives', 'int', 3),
      property('speed', 'float', -1.5),
      property('armed', 'bool', false),
      property('code', undefined, '007'),
      property('tint', 'color', '#ff102030'),
      property('next', 'file', '../b.tmx'),
      property('door', 'object', 12),
      property('speech', undefined, undefined, 'One\n two'),
      property('stats', 'class', undefined, members),
      property('loot', 'list', undefined, ...items),
    );
    const [marker] = await markersOf(tmx({}, objects('Things', object({}, all))));
    expect(marker.properties).toEqual(TYPED);
  });

  it('have their types in JSON', async () => {
    const { loot: _, ...plain } = TYPED;
    const all = [
      ...Object.entries(plain).map(([name, value]) => ({ name, value })),
      {
        name: 'loot',
        type: 'list',
        value: [
          { type: 'string', value: 'key' },
          { type: 'list', value: [{ type: 'int', value: 2 }] },
        ],
      },
    ];
    const [marker] = await markersOf(
      json({ layers: [{ type: 'objectgroup', objects: [{ properties: all }] }] }),
    );
    expect(marker.properties).toEqual(TYPED);
  });

  const guards = (...instances) => ({
    'map.tmx': tmx({}, tileset(), external('people.tsx', 50), objects('Things', ...instances)),
    'people.tsx': tsx(
      {},
      tag('tile', { id: 2, type: 'Guard' }, properties({ a: 'tile', b: 'tile', c: 'tile' })),
    ),
    'guard.tx': template(
      external('people.tsx'),
      object(
        { name: 'Bob', gid: 3, width: 20, height: 40, rotation: 90 },
        properties({ b: 'template', c: 'template' }),
      ),
    ),
  });

  it('come from the tile, then the template, then the object', async () => {
    const [marker] = await markersOf(
      guards(object({ template: 'guard.tx', x: 100, y: 100 }, properties({ c: 'own' }))),
    );
    expect(marker).toEqual({
      name: 'Bob',
      type: 'Guard',
      position: { x: 120, y: 110 },
      width: 20,
      height: 40,
      properties: { a: 'tile', b: 'template', c: 'own' },
    });
  });

  it("give way to an instance's own name, class, size, rotation and tile", async () => {
    const own = { name: 'Ann', class: 'Cook', width: 10, height: 10, rotation: 0, gid: 3 };
    const [marker] = await markersOf(guards(object({ template: 'guard.tx', x: 100, y: 100, ...own })));
    expect(marker).toMatchObject({ name: 'Ann', type: 'Cook', position: { x: 105, y: 95 }, width: 10 });
    expect(marker.properties).toEqual({ b: 'template', c: 'template' });
  });

  it("are each marker's own to change", async () => {
    const stats = tag('property', { name: 'stats', type: 'class' }, properties({ hp: 5 }));
    const [one, other] = await markersOf({
      'map.tmx': tmx({}, objects('Things', object({ template: 'a.tx' }), object({ template: 'a.tx' }))),
      'a.tx': template(object({}, tag('properties', {}, stats))),
    });
    one.properties.stats.hp--;
    expect(other.properties).toEqual({ stats: { hp: 5 } });
  });
});
