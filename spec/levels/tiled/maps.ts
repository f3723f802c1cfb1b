import Matter from 'matter-js';
import { loadTiled } from 'matter-character/levels';

export const [FLIP_X, FLIP_Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** An XML element. */
export const tag = (name, attributes = {}, ...children) =>
  `<${name}${Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join('')}>${children.join('\n')}</${name}>`;

const HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n';
const GRID = { orientation: 'orthogonal', width: 4, height: 3, tilewidth: 32, tileheight: 32 };

export const tmx = (attributes, ...children) => HEADER + tag('map', { ...GRID, ...attributes }, ...children);
export const tileset = (attributes = {}, ...children) =>
  tag('tileset', { firstgid: 1, name: 'cave', tilewidth: 32, tileheight: 32, ...attributes }, ...children);
export const tsx = (attributes = {}, ...children) =>
  HEADER + tileset({ firstgid: undefined, ...attributes }, ...children);
export const external = (source, firstgid = 1) => tag('tileset', { firstgid, source });
export const template = (...children) => HEADER + tag('template', {}, ...children);
export const object = (attributes, ...children) => tag('object', attributes, ...children);
export const objects = (name, ...children) => tag('objectgroup', { name }, ...children);
export const polygon = (points) => tag('polygon', { points });
export const shaped = (id, ...shapes) => tag('tile', { id }, objects('', ...shapes));

const TYPES = { boolean: 'bool', number: 'float' };
export const properties = (values) =>
  tag(
    'properties',
    {},
    ...Object.entries(values).map(([name, value]) =>
      tag('property', { name, type: TYPES[typeof value], value }),
    ),
  );

export const layer = (name, rows, attributes = {}) =>
  tag(
    'layer',
    { name, width: rows[0].length, height: rows.length, ...attributes },
    tag('data', { encoding: 'csv' }, `\n${rows.join(',\n')}\n`),
  );

export const json = (fields) => JSON.stringify({ ...GRID, tilesets: [jsonTileset()], layers: [], ...fields });
export const jsonTileset = (fields = {}) => ({ firstgid: 1, tilewidth: 32, tileheight: 32, ...fields });
export const jsonLayer = (fields) => ({ type: 'tilelayer', name: 'Walls', width: 4, height: 3, ...fields });

export const bytesOf = (gids) => Buffer.from(Uint32Array.from(gids).buffer);

/** Loads the first of the files, or the text as `map.tmx`. */
export function load(files, options = {}) {
  const texts = typeof files === 'string' ? { 'map.tmx': files } : files;
  return loadTiled(Object.keys(texts)[0], { read: (path) => texts[path], ...options });
}

/** For a map that need have nothing solid. */
export const markersOf = async (files) => (await load(files, { kindOf: () => 'empty' })).markers;

const round = (value) => Math.round(value * 100) / 100 + 0;

/** Left, top, right and bottom. */
export const boxOf = ({ bounds: { min, max } }) => [min.x, min.y, max.x, max.y].map(round);
export const boxesOf = ({ bodies }) => bodies.map(boxOf).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
export const cornersOf = ({ vertices }) => vertices.map(({ x, y }) => `${round(x)},${round(y)}`).sort();
export const corners = (points) => points.split(' ').sort();

const partsOf = ({ parts }) => parts.slice(parts.length > 1 ? 1 : 0);
export const areaOf = ({ bodies }) =>
  bodies.flatMap(partsOf).reduce((sum, { vertices }) => sum + Matter.Vertices.area(vertices, false), 0);
export const covers = ({ bodies }, x, y) => Matter.Query.point(bodies, { x, y }).length > 0;
