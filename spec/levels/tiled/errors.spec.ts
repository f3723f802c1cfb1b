import { deflateSync, gzipSync } from 'node:zlib';
import {
  bytesOf,
  external,
  json,
  jsonLayer,
  layer,
  load,
  object,
  objects,
  shaped,
  tag,
  template,
  tileset,
  tmx,
  tsx,
} from './maps.js';

const WALLS = layer('Walls', [[1]]);
const FULL = bytesOf(Array(12).fill(1));
const packed = (compression, bytes, size = {}) =>
  json({ layers: [jsonLayer({ encoding: 'base64', compression, data: bytes.toString('base64'), ...size })] });
const withData = (attributes, text) =>
  tmx({}, tileset(), tag('layer', { name: 'Walls', width: 2, height: 1 }, tag('data', attributes, text)));
const spoilt = (bytes, index) => bytes.map((byte, i) => (i === index ? byte ^ 2 : byte));

/** A zstd frame of blocks that each repeat one byte 131,072 times. */
function zstdBomb(header, blocks) {
  const block = (_, i) => [i === blocks - 1 ? 3 : 2, 0, 16, 1];
  return Buffer.from([40, 181, 47, 253, ...header, ...Array.from({ length: blocks }, block).flat()]);
}

describe('loadTiled names the file and the cause for', () => {
  it.each(['isometric', 'staggered', 'hexagonal', 'oblique'])('a map that is %s', async (orientation) => {
    const message = new RegExp(`"map.tmx": it is .*${orientation}.*only orthogonal`);
    await expect(load(tmx({ orientation }, external('missing.tsx'), WALLS))).rejects.toThrow(message);
    await expect(load(json({ orientation }))).rejects.toThrow(message);
  });

  it.each([
    ['tileset', external('art/gone.tsx'), /"art\/gone.tsx": it is missing.*"map.tmx" needs it/],
    [
      'template',
      objects('A', object({ template: 'gone.tx' })),
      /"gone.tx": it is missing.*"map.tmx" needs it/,
    ],
  ])('a missing %s', async (_, reference, message) => {
    await expect(load(tmx({}, reference))).rejects.toThrow(message);
  });

  it.each([
    ['an empty file', '', /it is empty/],
    ['XML that is cut short', tmx({}, tileset(), WALLS).slice(0, -20), /damaged.*line \d+/],
    ['JSON that is cut short', json({}).slice(0, -5), /damaged/],
    ['other XML', '<svg/>', /not a Tiled map/],
    ['other JSON', 'null', /not a Tiled map/],
    ['an LDtk project', '{ "defs": {}, "levels": [] }', /not a Tiled map/],
    ['a tileset in place of a map', tsx(), /it is a tileset, not a map/],
    ['a map with no tile size', tmx({ tilewidth: undefined }, tileset(), WALLS), /has no tilewidth/],
    ['layers that are no list', json({ layers: 7 }), /7 as its layers, which must be a list/],
    [
      'a place that is no number',
      tmx({}, objects('A', object({ id: 4, x: '1,5' }))),
      /object 4 has "1,5" as its x/,
    ],
    [
      'a place that is null',
      json({ layers: [{ type: 'objectgroup', objects: [{ x: null }] }] }),
      /has null as its x/,
    ],
    ['a layer of no known type', json({ layers: [jsonLayer({ type: 'tiles' })] }), /unknown type "tiles"/],
    ['too few tiles', withData({ encoding: 'csv' }, '1'), /layer "Walls" has 1 tiles for 2 × 1 cells/],
    ['a tile that is no number', withData({ encoding: 'csv' }, '1,x'), /layer "Walls" has "x" as a tile/],
    ['a tile of no tileset', tmx({}, WALLS), /layer "Walls" has the tile 1, which is in no tileset/],
    ['an unknown encoding', withData({ encoding: 'hex' }, '01'), /unknown encoding "hex"/],
    ['an unknown compression', packed('lzma', FULL), /unknown compression "lzma"/],
    ['bad base64', withData({ encoding: 'base64' }, '!!'), /not base64/],
    ['data that ends inside a tile', packed('', FULL.subarray(1)), /ends in the middle of a tile/],
    ['zlib that is cut short', packed('zlib', deflateSync(FULL).subarray(0, 8)), /cannot be decompressed/],
    [
      'zlib with one bit wrong',
      packed('zlib', spoilt(deflateSync(FULL, { level: 0 }), 11)),
      /wrong checksum/,
    ],
    ['gzip with one bit wrong', packed('gzip', spoilt(gzipSync(FULL, { level: 0 }), 19)), /wrong checksum/],
    ['zstd that is not', packed('zstd', FULL), /zstd data that cannot be decompressed/],
    [
      'groups without end',
      json({}).replace('[]', `${'[{"type":"group","layers":'.repeat(9999)}[]${'}]'.repeat(9999)}`),
      /damaged/,
    ],
  ])('%s', async (_, text, cause) => {
    const loading = load(text);
    await expect(loading).rejects.toThrow(/^Cannot load "map.tmx": /);
    await expect(loading).rejects.toThrow(cause);
  });

  it('a damaged tileset, which is not the fault of the map', async () => {
    const files = { 'map.tmx': tmx({}, external('a.tsx'), WALLS), 'a.tsx': tsx({ tilewidth: 'wide' }) };
    await expect(load(files)).rejects.toThrow(/^Cannot load "a.tsx": .*"wide" as its tilewidth/);
  });

  it('a map in place of a tileset', async () => {
    const files = { 'map.tmx': tmx({}, external('b.tmx')), 'b.tmx': tmx({}) };
    await expect(load(files)).rejects.toThrow('"b.tmx": it is a map, not a tileset');
  });

  const instance = (path) => object({ template: path });
  it.each([
    ['a map that is its own tileset', { 'map.tmx': tmx({}, external('./map.tmx')) }, '"map.tmx" → "map.tmx"'],
    [
      'tilesets that name each other',
      {
        'map.tmx': tmx({}, external('a.tsx'), external('b.tsx', 9)),
        'a.tsx': external('b.tsx'),
        'b.tsx': external('a.tsx'),
      },
      '"a.tsx" → "b.tsx" → "a.tsx"',
    ],
    [
      'a template that is its own instance',
      { 'map.tmx': tmx({}, objects('A', instance('a.tx'))), 'a.tx': template(instance('a.tx')) },
      '"a.tx" → "a.tx"',
    ],
    [
      'a template that is a shape of its own tile',
      {
        'map.tmx': tmx({}, objects('A', instance('a.tx'))),
        'a.tx': template(external('a.tsx'), object({ gid: 1 })),
        'a.tsx': tsx({}, shaped(0, instance('a.tx'))),
      },
      '"a.tx" → "a.tsx" → "a.tx"',
    ],
  ])('%s', async (_, files, cycle) => {
    await expect(load(files)).rejects.toThrow(
      new RegExp(`"map.tmx": it has a cycle of references.*${cycle}`),
    );
  });

  it('a cycle whose path grows at each turn', async () => {
    const read = (path) => (path === 'map.tmx' ? tmx({}, external('a.tsx')) : external('again/a.tsx'));
    await expect(load('', { read })).rejects.toThrow(/"map.tmx": it has a cycle of references/);
  });

  it('a map over the limit, before any of it is decompressed', async () => {
    const huge = jsonLayer({ width: 5000, height: 5000, encoding: 'base64', compression: 'zlib', data: '!' });
    await expect(load(json({ layers: [huge, huge] }))).rejects.toThrow(/"map.tmx": .*limit of [\d,]+/);
  });

  it('a small file of more scattered tiles than memory could hold bodies for', async () => {
    const checkered = new Uint32Array(1001 * 1001).map((_, index) => index % 2);
    await expect(load(packed('zlib', deflateSync(checkered), { width: 1001, height: 1001 }))).rejects.toThrow(
      /"map.tmx": .*shapes than the limit of 500,000/,
    );
  });

  // Each is cut short, so a loader that went on to its end would blame that.
  it.each([
    ['zlib', deflateSync(Buffer.alloc(2 ** 23)).subarray(0, -100)],
    ['gzip', gzipSync(Buffer.alloc(2 ** 23)).subarray(0, -100)],
    ['zstd', zstdBomb([0, 56], 10_000).subarray(0, -1)],
    ['zstd', zstdBomb([160, 0, 0, 0, 64], 8192).subarray(0, 10)],
  ])('%s data that holds far more than its layer', async (compression, bytes) => {
    await expect(load(packed(compression, bytes))).rejects.toThrow(
      /"map.tmx": .*"Walls" is too large once decompressed/,
    );
  });

  it('a map in which nothing is solid', async () => {
    const text = tmx({}, tileset(), tag('group', { name: 'All' }, layer('Rock', [[1]])), objects('Things'));
    await expect(load(text)).rejects.toThrow(/"map.tmx": nothing.*"Rock", "Things".*kindOf/);
  });
});
