// One layer of an LDtk level.
import { show } from '../../core/errors.js';
import type { Vector } from '../../geometry/Vector.js';
import type { BodyKind } from '../../world/TileJoiner.js';
import type { Holder } from '../defaultKind.js';
import { rectangle } from '../figures.js';
import { failDamaged } from '../Files.js';
import type { Kind, Piece } from '../Level.js';
import type { LevelBuilder } from '../LevelBuilder.js';
import { checkNumbers } from './checkNumbers.js';
import type { Entity, Layer, Project } from './format.js';

/** A layer, where it lies in the world, and the file that it is in. */
export interface PlacedLayer {
  layer: Layer;
  origin: Vector;
  file: string;
}

/** Auto-layers only draw what an IntGrid says, so they are left out. */
export function addLayer(builder: LevelBuilder, { defs }: Project, placed: PlacedLayer): void {
  const { layer } = placed;
  builder.noteLayer(layer.__identifier, layer.__type === 'IntGrid' ? layer.__cWid * layer.__cHei : 0);
  if (layer.__type === 'IntGrid') addIntGrid(builder, defs, placed);
  if (layer.__type === 'Tiles') addTiles(builder, defs, placed);
  for (const entity of layer.entityInstances ?? []) addEntity(builder, defs, placed, entity);
}

function addIntGrid(builder: LevelBuilder, defs: Project['defs'], placed: PlacedLayer): void {
  const { layer, origin } = placed;
  const { intGridValues = [], intGridValuesGroups = [] } =
    defs.layers.find(({ uid }) => uid === layer.layerDefUid) ?? {};
  const kindOf = remembered((id) => {
    const value = intGridValues.find(({ value }, index) => (value ?? index + 1) === id);
    const group = intGridValuesGroups.find(({ uid }) => uid === value?.groupUid);
    return ask(builder, layer, { id, name: value?.identifier ?? '' }, [{ name: group?.identifier ?? '' }]);
  });
  const addTile = builder.addGrid({ width: layer.__gridSize, height: layer.__gridSize }, origin);
  valuesOf(placed).forEach((value, cell) => {
    if (!Number.isInteger(value))
      failDamaged(placed.file, `layer ${show(layer.__identifier)} has the value ${show(value)}`);
    const kind = value === 0 ? 'empty' : kindOf(value);
    if (kind !== 'empty') addTile(cell % layer.__cWid, Math.floor(cell / layer.__cWid), kind);
  });
}

/** Row by row. 0 is an empty cell. */
function valuesOf({ layer, file }: PlacedLayer): number[] {
  const cells = layer.__cWid * layer.__cHei;
  let values = layer.intGridCsv;
  if (!values && layer.intGrid) {
    values = new Array<number>(cells).fill(0);
    for (const { coordId, v } of layer.intGrid) values[coordId] = v + 1;
  }
  if (values?.length === cells) return values;
  failDamaged(file, `layer ${show(layer.__identifier)} has ${values?.length ?? 0} values for ${cells} cells`);
}

function addTiles(builder: LevelBuilder, defs: Project['defs'], { layer, origin }: PlacedLayer): void {
  const { __gridSize: size, gridTiles = [] } = layer;
  const { enumTags = [], customData = [] } =
    defs.tilesets?.find(({ uid }) => uid === layer.__tilesetDefUid) ?? {};
  const kindOf = remembered((id) => {
    const tags = enumTags
      .filter(({ tileIds }) => tileIds.includes(id))
      .map(({ enumValueId }) => [enumValueId, true]);
    const data = customData.filter(({ tileId }) => tileId === id).map(({ data }) => ['customData', data]);
    return ask(builder, layer, { id, properties: Object.fromEntries([...tags, ...data]) });
  });
  // Tiles may be stacked in a cell, and are saved in the order in which they were painted.
  const kinds = new Map<number, BodyKind>();
  for (const { px, t, d } of gridTiles) {
    const kind = kindOf(t ?? d![1]);
    if (kind !== 'empty') kinds.set(Math.floor(px[1] / size) * layer.__cWid + Math.floor(px[0] / size), kind);
  }
  const addTile = builder.addGrid({ width: size, height: size }, origin);
  for (const [cell, kind] of [...kinds].sort(([a], [b]) => a - b))
    addTile(cell % layer.__cWid, Math.floor(cell / layer.__cWid), kind);
}

function addEntity(builder: LevelBuilder, defs: Project['defs'], placed: PlacedLayer, entity: Entity): void {
  const { layer, origin } = placed;
  const definition = defs.entities.find(({ uid }) => uid === entity.defUid);
  const { __identifier: type, width = definition!.width, height = definition!.height } = entity;
  const [pivotX, pivotY] = entity.__pivot ?? [definition!.pivotX, definition!.pivotY];
  const [x, y] = entity.px;
  checkNumbers(placed.file, `entity ${show(type)}`, { x, y, width, height, pivotX, pivotY });
  const left = origin.x + x - pivotX * width;
  const top = origin.y + y - pivotY * height;
  const properties = Object.fromEntries(
    entity.fieldInstances.map((field) => [field.__identifier, field.__value]),
  );
  const context = { isObject: true, shapes: [], holders: [{ name: layer.__identifier }] };
  const kind = builder.kindOf(
    { layer: layer.__identifier, id: undefined, name: type, type, properties },
    context,
  );
  const position = { x: left + width / 2, y: top + height / 2 };
  const marker = { name: type, type, position, width, height, properties, id: entity.iid };
  builder.addObject(marker, kind, [rectangle(left, top, width, height)]);
}

function ask(builder: LevelBuilder, layer: Layer, piece: Partial<Piece>, holders: Holder[] = []): Kind {
  return builder.kindOf(
    { layer: layer.__identifier, id: undefined, name: '', type: '', properties: {}, ...piece },
    { isObject: false, shapes: [], holders: [...holders, { name: layer.__identifier }] },
  );
}

/** The game is asked once about each id of a layer. */
function remembered(kindOf: (id: number) => Kind): (id: number) => Kind {
  const kinds = new Map<number, Kind>();
  return (id) => kinds.get(id) ?? kinds.set(id, kindOf(id)).get(id)!;
}
