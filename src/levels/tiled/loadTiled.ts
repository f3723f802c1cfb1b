import { vector } from '../../geometry/Vector.js';
import type { Level, LevelOptions } from '../Level.js';
import { LevelBuilder } from '../LevelBuilder.js';
import { addLayer } from './addLayer.js';
import { MapReader } from './MapReader.js';
import { boundsAround } from './placement.js';
import { TiledFiles } from './TiledFiles.js';
import type { TiledMap } from './TiledMap.js';

/** Reads a Tiled map, saved as TMX or JSON, into static bodies and markers. */
export async function loadTiled(path: string, options: LevelOptions = {}): Promise<Level> {
  const builder = new LevelBuilder(path, options);
  const files = await TiledFiles.open(builder);
  const map = builder.reading(path, () => new MapReader(files).read());
  // Every layer is counted against the limit before any is decompressed.
  for (const { name, chunks } of map.layers)
    builder.noteLayer(
      name,
      chunks.reduce((cells, { width, height }) => cells + width * height, 0),
    );
  for (const layer of map.layers) addLayer(builder, map, layer);
  return builder.finish({ tileSize: map.cell, bounds: boundsOf(map) });
}

/** An infinite map covers its chunks, wherever their layers have put them. */
function boundsOf({ size, cell, isInfinite, layers }: TiledMap): Level['bounds'] {
  const corners = (isInfinite ? layers : []).flatMap(({ chunks, offset }) =>
    chunks.flatMap(({ column, row, width, height }) => [
      vector(offset.x + column * cell.width, offset.y + row * cell.height),
      vector(offset.x + (column + width) * cell.width, offset.y + (row + height) * cell.height),
    ]),
  );
  return boundsAround(
    corners.length > 0 ? corners : [vector(0, 0), vector(size.width * cell.width, size.height * cell.height)],
  );
}
