import type { Properties } from '../Level.js';
import type { Fields } from './Fields.js';

/** A list of names, types and values; or, before Tiled 1.2, the values by name. */
export function readProperties(owner: Fields, key = 'properties'): Properties {
  if (!Array.isArray(owner.raw(key))) {
    const byName = owner.child(key);
    return Object.fromEntries(byName.keys.map((name) => [name, byName.raw(name)]));
  }
  return Object.fromEntries(owner.list(key, 'property').map((each) => [each.text('name'), valueOf(each)]));
}

function valueOf(property: Fields): unknown {
  switch (property.text('type')) {
    case 'int':
    case 'float':
    case 'object':
      return property.number('value', 0);
    case 'list':
      return property.list('value', 'item').map(valueOf);
    default:
      return property.raw('value');
  }
}

/** Tiled 1.9 alone saves the type of an object or a tile as `class`. */
export function readType(owner: Fields): string {
  return owner.text('type') || owner.text('class');
}
