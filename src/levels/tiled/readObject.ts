import type { Fields } from './Fields.js';
import { readProperties, readType } from './properties.js';
import { isBlank, stampOf } from './stampOf.js';
import type { Form, NumberedTileset, TiledObject } from './TiledMap.js';

const FORMS: Form[] = ['ellipse', 'capsule', 'polygon', 'polyline', 'point', 'text'];

const BLANK: TiledObject = {
  id: undefined,
  name: '',
  type: '',
  properties: {},
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  form: 'rectangle',
  points: [],
  stamp: undefined,
};

/** What the object does not say itself, it takes from its template. */
export function readObject(fields: Fields, tilesets: NumberedTileset[], template = BLANK): TiledObject {
  const form = FORMS.find((each) => fields.raw(each));
  const gid = fields.number('gid', 0);
  const stamp = isBlank(gid)
    ? template.stamp
    : (stampOf(gid, tilesets) ?? fields.damaged(`shows the tile ${gid}, which is in no tileset`));
  const line = form === 'polygon' || form === 'polyline' ? fields.list(form, 'point') : undefined;
  return {
    id: fields.number('id', 0) || undefined,
    name: fields.text('name') || template.name,
    type: readType(fields) || template.type,
    properties: { ...template.properties, ...readProperties(fields) },
    x: fields.number('x', 0),
    y: fields.number('y', 0),
    // Before Tiled 0.12, a tile object had no size of its own.
    width: fields.number('width', 0) || template.width || (stamp?.tile.width ?? 0),
    height: fields.number('height', 0) || template.height || (stamp?.tile.height ?? 0),
    rotation: fields.number('rotation', template.rotation),
    form: form ?? template.form,
    points: line?.map((point) => ({ x: point.number('x'), y: point.number('y') })) ?? template.points,
    stamp,
  };
}
