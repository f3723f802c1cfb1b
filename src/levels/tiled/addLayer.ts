import { show } from '../../core/errors.js';
import type { Corners } from '../../world/joinOutlines.js';
import type { BodyKind } from '../../world/TileJoiner.js';
import type { Context, Holder } from '../defaultKind.js';
import { failDamaged } from '../Files.js';
import type { Marker, Properties } from '../Level.js';
import { outlinesInCell, type LevelBuilder } from '../LevelBuilder.js';
import { placeObject, shapesInCell } from './placement.js';
import { isBlank, stampOf } from './stampOf.js';
import type { Chunk, Layer, Stamp, TiledMap, TiledObject } from './TiledMap.js';

/** What a tile puts in its cell. With no outlines, it fills it. */
interface Filling {
  kind: BodyKind;
  outlines: Corners[] | undefined;
}

export function addLayer(builder: LevelBuilder, map: TiledMap, layer: Layer): void {
  if (layer.chunks.length > 0) addTiles(builder, map, layer);
  for (const object of layer.objects) addObject(builder, layer, object);
}

function addTiles(builder: LevelBuilder, map: TiledMap, layer: Layer): void {
  const addTile = builder.addGrid(map.cell, layer.offset);
  const fillings = new Map<number, Filling | undefined>();
  forEachTile(layer.chunks, (column, row, gid) => {
    if (!fillings.has(gid)) fillings.set(gid, fillingOf(builder, map, layer, gid));
    const filling = fillings.get(gid);
    if (filling) addTile(column, row, filling.kind, filling.outlines);
  });
}

/** In reading order across all the chunks, so that an infinite map joins into the bodies that a finite one would. */
function forEachTile(chunks: Chunk[], visit: (column: number, row: number, gid: number) => void): void {
  const sorted = [...chunks].sort((one, other) => one.row - other.row || one.column - other.column);
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    const { row, height } = sorted[start];
    while (sorted[end]?.row === row && sorted[end].height === height) end++;
    const abreast = sorted
      .slice(start, end)
      .map(({ column, width, gids }) => ({ column, width, gids: gids() }));
    for (let y = 0; y < height; y++)
      for (const { column, width, gids } of abreast)
        for (let x = 0; x < width; x++) {
          const gid = gids[y * width + x];
          if (!isBlank(gid)) visit(column + x, row + y, gid);
        }
  }
}

function fillingOf(builder: LevelBuilder, map: TiledMap, layer: Layer, gid: number): Filling | undefined {
  const stamp =
    stampOf(gid, map.tilesets) ??
    failDamaged(builder.path, `the layer ${show(layer.name)} has the tile ${gid}, which is in no tileset`);
  const { type, properties } = stamp.tile;
  const context = contextOf(layer, stamp, false);
  const kind = builder.kindOf({ layer: layer.name, id: stamp.id, name: '', type, properties }, context);
  if (kind === 'empty') return undefined;
  return {
    kind,
    outlines: context.shapes.length > 0 ? outlinesInCell(shapesInCell(stamp, map.cell), map.cell) : undefined,
  };
}

function addObject(builder: LevelBuilder, layer: Layer, object: TiledObject): void {
  const { id, name, stamp } = object;
  const type = object.type || (stamp?.tile.type ?? '');
  // A deep copy, or the instances of a template would share its classes and lists.
  const properties = JSON.parse(
    JSON.stringify({ ...stamp?.tile.properties, ...object.properties }),
  ) as Properties;
  const piece = { layer: layer.name, id: stamp?.id, name, type, properties };
  const kind = builder.kindOf(piece, contextOf(layer, stamp, true));
  const { centre, width, height, figures, points } = placeObject(object, layer.offset);
  const marker: Marker = { id, name, type, position: centre, width, height, properties };
  if (points) marker.points = points;
  builder.addObject(marker, kind, figures);
}

function contextOf(layer: Layer, stamp: Stamp | undefined, isObject: boolean): Context {
  const holders: Holder[] = [];
  for (let holder: Layer | undefined = layer; holder; holder = holder.parent) holders.push(holder);
  return { isObject, shapes: stamp?.tile.shapes ?? [], holders };
}
