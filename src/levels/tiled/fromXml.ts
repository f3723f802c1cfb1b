// Tiled's XML files (TMX, TSX and TX) rewritten as the JSON that it would have saved, so that one reader serves both.
// What is not a number where one belongs stays text, for that reader to refuse by name.

import { parseXml, XmlElement } from '@rgrove/parse-xml';

type Json = Record<string, unknown>;

const NUMBERS = new Set([
  ...['x', 'y', 'width', 'height', 'rotation', 'offsetx', 'offsety'],
  ...['id', 'gid', 'firstgid', 'tilewidth', 'tileheight'],
]);

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** A cell of a layer that has no encoding. A tileset's tile has an id, and does not match. */
const CELL = /<tile(?:\s+gid=["']([^"'<]*)["'])?\s*(?:\/>|>\s*<\/tile>)/g;

/** Throws if the text is not well-formed XML. */
export function fromXml(text: string): Json {
  // Cells become a list of numbers first: as elements, they take longer to parse than all else takes to load.
  const root = parseXml(text.replace(CELL, '0$1,')).root as XmlElement;
  return { ...contentsOf(root), type: root.name };
}

function contentsOf(root: XmlElement): Json {
  if (root.name === 'tileset') return tileset(root);
  if (root.name === 'template')
    return { tileset: all(root, 'tileset').map(tileset)[0], object: all(root, 'object').map(object)[0] };
  if (root.name !== 'map') return {};
  const infinite = root.attributes.infinite === '1';
  return {
    ...attributes(root),
    infinite,
    tilesets: all(root, 'tileset').map(tileset),
    layers: layers(root, infinite),
  };
}

function tileset(element: XmlElement): Json {
  return {
    ...withProperties(element),
    tileoffset: all(element, 'tileoffset').map(attributes)[0],
    tiles: all(element, 'tile').map(tile),
  };
}

function tile(element: XmlElement): Json {
  const [image] = all(element, 'image').map(attributes);
  return {
    ...withProperties(element),
    imagewidth: image?.width,
    imageheight: image?.height,
    objectgroup: layers(element, false)[0],
  };
}

function layers(parent: XmlElement, isInfinite: boolean): Json[] {
  return all(parent, ...LAYER_TYPES.keys()).map((element) => ({
    ...withProperties(element),
    ...all(element, 'data').map((each) => data(each, isInfinite))[0],
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object').map(object),
    layers: layers(element, isInfinite),
  }));
}

function data(element: XmlElement, isInfinite: boolean): Json {
  const { encoding, compression } = element.attributes;
  const chunks = all(element, 'chunk').map((chunk) => ({ ...attributes(chunk), data: chunk.text }));
  return { encoding: encoding || 'csv', compression, ...(isInfinite ? { chunks } : { data: element.text }) };
}

function object(element: XmlElement): Json {
  const json = withProperties(element);
  for (const { name } of all(element, 'ellipse', 'capsule', 'point', 'text')) json[name] = true;
  for (const line of all(element, 'polygon', 'polyline'))
    json[line.name] = (line.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',').map(toNumber);
      return { x, y };
    });
  return json;
}

function withProperties(element: XmlElement): Json {
  return { ...attributes(element), properties: properties(element) };
}

function properties(owner: XmlElement): Json[] {
  return all(owner, 'properties').flatMap((list) => all(list, 'property').map(property));
}

function property(element: XmlElement): Json {
  const { name, type } = element.attributes;
  return { name, type, value: valueOf(element) };
}

function valueOf(element: XmlElement): unknown {
  // A string of several lines is saved as the element's text.
  const { type, value = element.text } = element.attributes;
  switch (type) {
    case 'int':
    case 'float':
    case 'object':
      return toNumber(value || '0');
    case 'bool':
      return value === 'true' || value === '1';
    case 'class':
      return Object.fromEntries(properties(element).map((member) => [member.name, member.value]));
    case 'list':
      return all(element, 'item').map(property);
    default:
      return value;
  }
}

function attributes(element: XmlElement): Json {
  const json: Json = {};
  for (const [name, value] of Object.entries(element.attributes))
    json[name] = NUMBERS.has(name) ? toNumber(value) : value;
  return json;
}

function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function all(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}
