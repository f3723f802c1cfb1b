import type { Vector } from '../../geometry/Vector.js';
import { Fields } from './Fields.js';
import { hasOutline } from './placement.js';
import { readProperties, readType } from './properties.js';
import type { Size, Tile, TiledObject, Tileset } from './TiledMap.js';

/** A tileset that gives no size has that of the map's `cell`. */
export function readTileset(fields: Fields, cell: Size, readShape: (shape: Fields) => TiledObject): Tileset {
  const plainTile: Tile = {
    width: fields.number('tilewidth', 0) || cell.width,
    height: fields.number('tileheight', 0) || cell.height,
    type: '',
    properties: {},
    shapes: [],
  };
  const tiles = new Map<number, Tile>();
  for (const [id, tile] of tilesById(fields))
    tiles.set(id, {
      // In a collection of images each tile has its own size, which may be that of a part of its image.
      width: tile.number('width', tile.number('imagewidth', 0)) || plainTile.width,
      height: tile.number('height', tile.number('imageheight', 0)) || plainTile.height,
      type: readType(tile),
      properties: readProperties(tile),
      shapes: tile.child('objectgroup').list('objects', 'collision shape').map(readShape).filter(hasOutline),
    });
  // Before Tiled 1.2, JSON kept the tiles' properties apart.
  const apart = fields.child('tileproperties');
  for (const id of apart.keys)
    tiles.set(Number(id), { ...(tiles.get(Number(id)) ?? plainTile), properties: readProperties(apart, id) });
  const offset = fields.child('tileoffset');
  return {
    tiles,
    plainTile,
    offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
    anchor: anchorOf(fields.text('objectalignment')),
    fitsGrid: fields.text('tilerendersize') === 'grid',
    keepsAspect: fields.text('fillmode') === 'preserve-aspect-fit',
  };
}

/** They are a list; or, before Tiled 1.2, an object with their ids as its keys. */
export function tilesById(tileset: Fields): [number, Fields][] {
  if (Array.isArray(tileset.raw('tiles')))
    return tileset.list('tiles', 'tile').map((tile) => [tile.whole('id', 0), tile]);
  const byId = tileset.child('tiles');
  return byId.keys.map((id) => [Number(id), new Fields(byId.raw(id), tileset.path, `the tile ${id}`)]);
}

function anchorOf(alignment: string): Vector {
  if (alignment === '' || alignment === 'unspecified') return anchorOf('bottomleft');
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  };
}
