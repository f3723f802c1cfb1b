import { deflateSync, gzipSync } from 'node:zlib';
import {
  boxesOf,
  bytesOf,
  corners,
  cornersOf,
  external,
  FLIP_X,
  json,
  jsonLayer,
  jsonTileset,
  layer,
  load,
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

const ROWS = [
  [0, 0, 0, 1],
  [0, 0, 1, 1],
  [1, 1, 1, 1],
];
const GIDS = ROWS.flat();
const STAIRS = [
  [96, 0, 128, 32],
  [64, 32, 128, 64],
  [0, 64, 128, 96],
];
const BASE64 = [
  ['no compression', undefined, bytesOf(GIDS).toString('base64')],
  ['zlib', 'zlib', deflateSync(bytesOf(GIDS)).toString('base64')],
  ['gzip', 'gzip', gzipSync(bytesOf(GIDS)).toString('base64')],
  ['zstd', 'zstd', 'KLUv/SAwhQAAIAAAAQAEADuCFwYAxDDAAg=='],
];
const ENCODINGS = [
  ['an element for each tile', {}, GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')],
  ['elements with end tags', {}, GIDS.map((gid) => tag('tile', { gid })).join('')],
  ['CSV', { encoding: 'csv' }, `\n${ROWS.join(',\n')}\n`],
  ...BASE64.map(([name, compression, data]) => [
    `base64 with ${name}`,
    { encoding: 'base64', compression },
    `\n   ${data}\n  `,
  ]),
];
const walls = (...children) => tag('layer', { name: 'Walls', width: 4, height: 3 }, ...children);
const moved = (x, y) => STAIRS.map((box) => box.map((value, i) => value + (i % 2 ? y : x)));

describe('loadTiled reads', () => {
  it.each(ENCODINGS)('TMX saved as %s', async (_, attributes, data) => {
    const level = await load(tmx({}, tileset(), walls(tag('data', attributes, data))));
    expect(boxesOf(level)).toEqual(STAIRS);
    expect(level.bounds).toEqual({ min: { x: 0, y: 0 }, max: { x: 128, y: 96 } });
  });

  it.each(ENCODINGS)('an infinite TMX saved as %s, with an empty layer', async (_, attributes, data) => {
    const chunk = tag('chunk', { x: -4, y: -6, width: 4, height: 3 }, data);
    const layers = [walls(tag('data', attributes, chunk)), walls(tag('data', attributes))];
    const level = await load(tmx({ infinite: 1 }, tileset(), ...layers));
    expect(boxesOf(level)).toEqual(moved(-128, -192));
    expect(level.bounds).toEqual({ min: { x: -128, y: -192 }, max: { x: 0, y: -96 } });
  });

  it.each([['a list', undefined, GIDS], ...BASE64])(
    'JSON with %s, finite or not',
    async (_, compression, data) => {
      const fields = data === GIDS ? {} : { encoding: 'base64', compression: compression ?? '' };
      expect(boxesOf(await load(json({ layers: [jsonLayer({ ...fields, data })] })))).toEqual(STAIRS);
      const chunks = [{ x: 4, y: -3, width: 4, height: 3, data }];
      const infinite = json({
        infinite: true,
        layers: [jsonLayer({ ...fields, startx: 4, starty: -3, chunks })],
      });
      expect(boxesOf(await load(infinite))).toEqual(moved(128, -96));
    },
  );

  it('a block across chunks as one body, in whatever order they come', async () => {
    const chunks = [0, -4, -2].flatMap((y) =>
      [-2, 2, 0].map((x) => ({ x, y, width: 2, height: 2, data: [1, 1, 1, 1] })),
    );
    const level = await load(json({ infinite: true, layers: [jsonLayer({ chunks })] }));
    expect(boxesOf(level)).toEqual([[-64, -128, 128, 64]]);
  });

  it.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('a long layer of %s', async (compression, pack) => {
    const gids = Array.from({ length: 3000 }, (_, i) => (i < 2000 ? 0 : 1));
    const data = pack(bytesOf(gids), { level: 0 }).toString('base64');
    const long = jsonLayer({ width: 1000, encoding: 'base64', compression, data });
    expect(boxesOf(await load(json({ layers: [long] })))).toEqual([[0, 64, 32_000, 96]]);
  });

  it('a file with a byte order mark and Windows line ends', async () => {
    const text = tmx({}, tileset(), layer('Walls', ROWS));
    expect(boxesOf(await load(`\uFEFF${text.replaceAll('\n', '\r\n')}`))).toEqual(STAIRS);
  });

  it('an early TMX, with a DOCTYPE and a layer moved by whole cells', async () => {
    const doctype = '<!DOCTYPE map SYSTEM "http://mapeditor.org/dtd/1.0/map.dtd">';
    const text = tmx({ version: '1.0' }, tileset(), layer('Walls', ROWS, { x: 1, y: 2 }));
    expect(boxesOf(await load(text.replace('<map', `${doctype}<map`)))).toEqual(moved(32, 64));
  });

  it('JSON from before Tiled 1.2, which keeps tiles and properties by key', async () => {
    const slope = {
      x: 0,
      y: 32,
      polygon: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
        { x: 32, y: -32 },
      ],
    };
    const old = jsonTileset({
      tiles: { 1: { objectgroup: { objects: [slope] } } },
      tileproperties: { 0: { collides: 'true' }, 1: { collides: true } },
    });
    const start = { name: 'start', x: 5, y: 6, properties: { lives: 3 }, propertytypes: { lives: 'int' } };
    const layers = [
      jsonLayer({ name: 'World', width: 4, height: 1, data: [1, 3, 2, 0] }),
      { type: 'objectgroup', name: 'Things', objects: [start] },
    ];
    const { bodies, markers } = await load(json({ version: 1, tilesets: [old], layers }));
    expect(bodies.map(cornersOf).sort()).toEqual([
      corners('0,0 32,0 32,32 0,32'),
      corners('64,32 96,32 96,0'),
    ]);
    expect(markers[0].properties).toEqual({ lives: 3 });
  });

  it('tilesets and templates of either format, each once, by paths from the file that names them', async () => {
    const files = {
      'maps/one/map.tmj': json({
        tilesets: [
          { firstgid: 1, source: '../../art/rock.tsx' },
          { firstgid: 11, source: 'ice.tsj' },
        ],
        layers: [
          jsonLayer({ name: 'World', height: 1, data: [1, 0, 11 + FLIP_X, 0] }),
          {
            type: 'objectgroup',
            objects: [
              { template: '../things/rock.tx', x: 0, y: 96 },
              { template: '../things/ice.tj', x: 64, y: 96 },
            ],
          },
        ],
      }),
      'art/rock.tsx': tsx({}, tag('tile', { id: 0 }, properties({ collides: true }))),
      'maps/one/ice.tsj': JSON.stringify({
        type: 'tileset',
        tilewidth: 32,
        tileheight: 32,
        tiles: [{ id: 0, objectgroup: { objects: [{ x: 0, y: 0, width: 8, height: 32 }] } }],
      }),
      'maps/things/rock.tx': template(
        external('../../art/rock.tsx'),
        object({ gid: 1, width: 32, height: 32 }),
      ),
      'maps/things/ice.tj': JSON.stringify({
        type: 'template',
        tileset: { firstgid: 1, source: '../one/ice.tsj' },
        object: { gid: 1, width: 32, height: 32 },
      }),
    };
    const read = jest.fn(async (path) => files[path]);
    expect(boxesOf(await load(files, { read }))).toEqual([
      [0, 0, 32, 32],
      [88, 0, 96, 32],
      [0, 64, 32, 96],
      [64, 64, 72, 96],
    ]);
    expect(read.mock.calls.flat().sort()).toEqual(Object.keys(files).sort());
  });

  it('a collision shape that is an instance of a template', async () => {
    const { bodies } = await load({
      'map.tmx': tmx(
        {},
        tileset({}, shaped(0, object({ template: 'slope.tx', y: 32 }))),
        layer('World', [[1]]),
      ),
      'slope.tx': template(object({}, polygon('0,0 32,0 32,-16'))),
    });
    expect(bodies.map(cornersOf)).toEqual([corners('0,32 32,32 32,16')]);
  });

  it("no image, nor Tiled's own tileset for automapping", async () => {
    const image = tag('image', { source: 'cave.png' });
    const sky = tag('imagelayer', { name: 'Sky' }, image);
    const text = tmx(
      {},
      tileset({}, image),
      external(':/automap-tiles.tsx', 9),
      sky,
      layer('Walls', ROWS),
      objects('None'),
    );
    expect(boxesOf(await load(text))).toEqual(STAIRS);
  });
});
