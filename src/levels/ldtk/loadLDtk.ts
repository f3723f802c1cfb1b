import { isObject } from '../../core/checks.js';
import { show } from '../../core/errors.js';
import { failCycle, failDamaged, failIn, parseJson, resolvePath } from '../Files.js';
import type { Level, LevelOptions } from '../Level.js';
import { LevelBuilder } from '../LevelBuilder.js';
import { checkNumbers } from './checkNumbers.js';
import { chooseLevels, type PlacedLevel } from './chooseLevels.js';
import type { LevelData, Project } from './format.js';
import { addLayer, type PlacedLayer } from './layers.js';

export interface LDtkOptions extends LevelOptions {
  /** One level, by name, with its top left at (0, 0). Left out: all those of depth 0, where the world puts them. */
  level?: string;
  /** For a project that has several worlds. Left out: the one that has `level`, or else the first. */
  world?: string;
}

/** Reads an LDtk project into static bodies and markers. */
export async function loadLDtk(path: string, options: LDtkOptions = {}): Promise<Level> {
  const builder = new LevelBuilder(path, options, ['level', 'world']);
  const text = await builder.files.text(path);
  if (text.startsWith('<'))
    failIn(path, 'it is XML, not an LDtk project', "For Tiled's maps, call loadTiled.");
  const project = parseJson<Project>(path, text);
  if (!isObject(project?.defs)) {
    failIn(path, 'it is not an LDtk project', 'Give the .ldtk file, which names any level files itself.');
  }
  const { defaultGridSize } = project;
  checkNumbers(path, 'the project', { defaultGridSize });
  const levels = builder.reading(path, () => chooseLevels(path, project, options.level, options.world));
  const layers = await Promise.all(levels.map((level) => layersOf(builder, level)));
  for (const layer of layers.flat()) builder.reading(layer.file, () => addLayer(builder, project, layer));

  const tileSize = { width: defaultGridSize, height: defaultGridSize };
  return builder.finish({ tileSize, bounds: boundsOf(levels) });
}

async function layersOf(builder: LevelBuilder, { level, origin }: PlacedLevel): Promise<PlacedLayer[]> {
  const { path, files } = builder;
  const isApart = !level.layerInstances && typeof level.externalRelPath === 'string';
  const file = isApart ? resolvePath(path, level.externalRelPath!) : path;
  if (isApart && file === path) failCycle([path, file]);
  const whole = isApart ? parseJson<LevelData>(file, await files.text(file, path)) : level;
  const layers = whole?.layerInstances;
  if (!Array.isArray(layers) || !layers.every(isObject))
    failDamaged(file, `level "${level.identifier}" has no layers`);
  return layers.map((layer) => {
    const offsetX = layer.__pxTotalOffsetX ?? layer.pxOffsetX ?? 0;
    const offsetY = layer.__pxTotalOffsetY ?? layer.pxOffsetY ?? 0;
    checkNumbers(file, `layer ${show(layer.__identifier)}`, { offsetX, offsetY });
    return { layer, file, origin: { x: origin.x + offsetX, y: origin.y + offsetY } };
  });
}

function boundsOf(levels: readonly PlacedLevel[]): Level['bounds'] {
  const xs = levels.flatMap(({ origin, level }) => [origin.x, origin.x + level.pxWid]);
  const ys = levels.flatMap(({ origin, level }) => [origin.y, origin.y + level.pxHei]);
  return { min: { x: Math.min(...xs), y: Math.min(...ys) }, max: { x: Math.max(...xs), y: Math.max(...ys) } };
}
