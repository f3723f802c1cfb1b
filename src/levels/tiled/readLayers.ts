import { show } from '../../core/errors.js';
import { decodeGids } from './decodeGids.js';
import type { Fields } from './Fields.js';
import { readProperties } from './properties.js';
import type { Chunk, Layer, TiledObject } from './TiledMap.js';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'group'];

/** The layers of tiles and of objects in a map or a group, at any depth, from the bottom one up. */
export function readLayers(
  owner: Fields,
  readObject: (object: Fields) => TiledObject,
  parent?: Layer,
): Layer[] {
  return owner.list('layers', 'layer').flatMap((fields) => {
    const type = fields.text('type');
    if (type === 'imagelayer') return [];
    if (!LAYER_TYPES.includes(type)) fields.damaged(`has the unknown type ${show(type)}`);
    const layer: Layer = {
      name: fields.text('name'),
      type: fields.text('class'),
      properties: readProperties(fields),
      parent,
      offset: {
        x: (parent?.offset.x ?? 0) + fields.number('offsetx', 0),
        y: (parent?.offset.y ?? 0) + fields.number('offsety', 0),
      },
      chunks:
        type === 'tilelayer' ? readChunks(fields).filter(({ width, height }) => width * height > 0) : [],
      objects: fields.list('objects', 'object').map(readObject),
    };
    return type === 'group' ? readLayers(fields, readObject, layer) : [layer];
  });
}

function readChunks(layer: Fields): Chunk[] {
  // Only old versions can move a layer by whole cells.
  const column = layer.whole('x', -Infinity, 0);
  const row = layer.whole('y', -Infinity, 0);
  const readChunk = (chunk: Fields, x: number, y: number): Chunk => {
    const size = { width: chunk.whole('width', 0), height: chunk.whole('height', 0) };
    return {
      ...size,
      column: column + x,
      row: row + y,
      gids: () => decodeGids(chunk.raw('data'), size, layer),
    };
  };
  if (!layer.has('chunks')) return [readChunk(layer, 0, 0)];
  return layer
    .list('chunks', 'chunk')
    .map((chunk) => readChunk(chunk, chunk.whole('x', -Infinity), chunk.whole('y', -Infinity)));
}
