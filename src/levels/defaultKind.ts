// What people's maps already say of their tiles and objects.
import type { Kind, Piece, Properties } from './Level.js';

/** A layer, a group of layers or of IntGrid values, or a collision shape. */
export interface Holder {
  name: string;
  /** Its class, in Tiled. */
  type?: string;
  properties?: Properties;
}

/** What the map says of a piece, beyond what `kindOf` is told. */
export interface Context {
  /** An object is named by its maker for any reason, so only its whole name counts: "wall switch" is no wall. */
  isObject: boolean;
  /** The collision shapes of the tile that it is, or shows. */
  shapes: readonly Holder[];
  /** From the nearest outward. */
  holders: readonly Holder[];
}

/** The earlier wins: a "ladder wall" is a ladder, and "one-way platforms" are one-ways. */
const WORDS: readonly (readonly [Kind, string])[] = [
  ['ladder', 'ladders?|climbable'],
  ['water', 'water'],
  ['one-way', '(one ?way|semi ?solid|(jump|pass) ?thr(u|ough))s?( platforms?)?'],
  ['sensor', 'sensors?|triggers?'],
  ['solid', 'collisions?|collid(es?|ers?|able)|solids?|walls?|platforms?|obstacles?|blocked|impassable'],
];
const NAMES = WORDS.map(([kind, words]) => ({
  kind,
  whole: new RegExp(`^(is |has )?(${words})$`),
  within: new RegExp(`\\b(${words})\\b`),
}));
/** A tile with `collides` in a layer of ladders is a ladder, whether that is true or false. */
const REFINEMENTS: Partial<Record<Kind, readonly Kind[]>> = {
  solid: ['ladder', 'water', 'sensor', 'one-way'],
  empty: ['ladder', 'water', 'sensor'],
};
const SCENERY = /\b(backgrounds?|back|bg|parallax|shadows?|deco|decor|decorations?|no|non|not)\b/;

export function defaultKind(piece: Piece, { isObject, shapes, holders }: Context): Kind {
  // A tileset's walls are drawn again in the background, and are not meant to collide there.
  const named = isObject ? holders : [piece, ...holders];
  const isScenery = named.some(({ name }) => SCENERY.test(wordsOf(name)));
  if (isScenery && !isObject)
    return kindSaidBy(holders.map(({ properties }) => kindInProperties(properties))) ?? 'empty';
  return (
    kindSaidBy([
      kindInProperties(piece.properties),
      kindInName(piece.type, isObject),
      kindInName(piece.name, isObject),
      kindOfShapes(shapes),
      ...holders.flatMap(kindsIn),
    ]) ?? (shapes.length > 0 && !isScenery ? 'solid' : 'empty')
  );
}

function kindsIn({ name, type = '', properties }: Holder): (Kind | undefined)[] {
  return [kindInProperties(properties), kindInName(type, false), kindInName(name, false)];
}

/** People mark one-ways in the collision editor. A tile has one kind, so its shapes must agree. */
function kindOfShapes(shapes: readonly Holder[]): Kind | undefined {
  const kinds = shapes.map((shape) => kindSaidBy(kindsIn(shape)));
  return kinds.every((kind) => kind === kinds[0]) ? kinds[0] : undefined;
}

/** The nearest word wins, unless it says only whether the piece collides, and a further one says how. */
function kindSaidBy(kinds: readonly (Kind | undefined)[]): Kind | undefined {
  const [nearest, ...further] = kinds.filter((kind) => kind !== undefined);
  return further.find((kind) => REFINEMENTS[nearest]?.includes(kind)) ?? nearest;
}

function kindInName(name: string, isWhole: boolean): Kind | undefined {
  const words = wordsOf(name);
  if (words === '' || SCENERY.test(words)) return undefined;
  if (isWhole) return NAMES.find(({ whole }) => whole.test(words))?.kind;
  // A layer of "walls and ladders" is no ladder: each of its tiles must say that it is one.
  const kinds = words.split(' and ').map((part) => NAMES.find(({ within }) => within.test(part))?.kind);
  return kinds.every((kind) => kind === kinds[0]) ? kinds[0] : kinds.find((kind) => kind === 'solid');
}

/** Old versions of Tiled save every property as text. */
function kindInProperties(properties: Properties = {}): Kind | undefined {
  const flagged = (value: boolean): (Kind | undefined)[] =>
    Object.keys(properties)
      .filter((name) =>
        [String(value), String(Number(value))].includes(String(properties[name]).toLowerCase()),
      )
      .map((name) => kindInName(name, true));
  const kinds = flagged(true);
  if (properties.bodyType === 'static') kinds.push('solid');
  return (
    NAMES.find(({ kind }) => kinds.includes(kind))?.kind ??
    (flagged(false).includes('solid') ? 'empty' : undefined)
  );
}

/** "OneWay_platforms2" is "one way platforms". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[&+,]/g, ' and ')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}
