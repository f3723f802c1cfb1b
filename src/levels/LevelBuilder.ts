import type Matter from 'matter-js';
import { checkFunction, checkKeys, checkOneOf } from '../core/checks.js';
import { fail, refuse, show } from '../core/errors.js';
import { SEAM } from '../geometry/tolerances.js';
import type { Vector } from '../geometry/Vector.js';
import type { Corners } from '../world/joinOutlines.js';
import { resolveMatter } from '../world/matter/copies.js';
import { staticCircle, staticCompound, staticPolygon } from '../world/matter/staticBodies.js';
import { giveKind, KINDS, TileJoiner, type BodyKind, type CellSize } from '../world/TileJoiner.js';
import { defaultKind, type Context } from './defaultKind.js';
import { outlinesOf, type Figure } from './figures.js';
import { failDamaged, failIn, Files, MapError } from './Files.js';
import type { Kind, Level, LevelOptions, Marker, Piece } from './Level.js';

/** In all layers together. A 1,000 × 200 map with five layers has one million. */
const MAX_CELLS = 32_000_000;
/** A Matter body takes some 4 kB, so a small file of scattered tiles could otherwise use up the memory. */
const MAX_SHAPES = 500_000;

const IS_XML_OR_JSON = /^\s*(<|\{\s*")/;

/** Takes what `TileJoiner.add` takes. */
type AddTile = TileJoiner['add'];

const ANSWERS: readonly (Kind | undefined)[] = [...KINDS, 'empty', undefined];

/** What the loaders share: the options, the files, and the bodies and markers as they gather. */
export class LevelBuilder {
  readonly files: Files;
  private readonly doing: string;
  private readonly matter: typeof Matter;
  private readonly askGame: LevelOptions['kindOf'];
  private readonly grids: TileJoiner[] = [];
  private readonly markers: Marker[] = [];
  private readonly layers = new Set<string>();
  private cells = 0;
  private shapes = 0;
  private isAskingGame = false;
  private hasGameAnswered = false;

  /** `moreOptions` are the names of those that only this format has. */
  constructor(
    readonly path: string,
    options: LevelOptions,
    moreOptions: readonly string[] = [],
  ) {
    if (typeof path !== 'string') refuse('load a map', 'path', 'a string', path);
    const doing = (this.doing = `load ${show(path)}`);
    checkKeys(doing, 'options', options, ['read', 'kindOf', 'matter', ...moreOptions]);
    if (options.read === undefined && IS_XML_OR_JSON.test(path)) refuseText();
    if (options.kindOf !== undefined) checkFunction(doing, 'kindOf', options.kindOf);
    this.askGame = options.kindOf;
    this.files = new Files(doing, options.read);
    this.matter = resolveMatter(doing, options.matter);
  }

  /** Runs code that trusts a file to be whole, and blames the file if it was not. The game's own errors pass. */
  reading<Result>(file: string, read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      if (cause instanceof MapError || this.isAskingGame) throw cause;
      failDamaged(
        file,
        `a part of it is missing, or is not what it should be: ${(cause as Error).message}`,
        cause,
      );
    }
  }

  /** Counts a layer, and its cells against the limit. Call it before they are decoded. */
  noteLayer(name: string, cells = 0): void {
    if (!(Number.isInteger(cells) && cells >= 0))
      failDamaged(this.path, `layer ${show(name)} has no proper size`);
    this.layers.add(name);
    this.cells += cells;
    if (this.cells > MAX_CELLS) this.refuseLarge('cells', MAX_CELLS);
  }

  kindOf(piece: Piece, context: Context): Kind {
    const { askGame } = this;
    this.isAskingGame = true;
    const kind = askGame?.(piece);
    checkOneOf(this.doing, 'what kindOf returns', kind, ANSWERS);
    this.isAskingGame = false;
    this.hasGameAnswered ||= kind !== undefined;
    return kind ?? defaultKind(piece, context);
  }

  /** Starts the grid of one layer, and gives the way to fill it. `origin` is the top left of its cell (0, 0). */
  addGrid(cell: CellSize, origin: Vector): AddTile {
    if (!(
      cell.width > 0 &&
      cell.height > 0 &&
      Number.isFinite(cell.width + cell.height + origin.x + origin.y)
    ))
      failDamaged(this.path, 'a layer has no proper tile size or offset');
    const grid = new TileJoiner(cell, origin);
    this.grids.push(grid);
    return (column, row, kind, outlines) => {
      const before = grid.size;
      grid.add(column, row, kind, outlines);
      this.noteShapes(grid.size - before);
    };
  }

  /** `figures` are in the world. With none that has any extent, as for a point, it gets no body. */
  addObject(marker: Marker, kind: Kind, figures: readonly Figure[]): void {
    const { position, width, height, name } = marker;
    if (!Number.isFinite(position.x + position.y + width + height))
      failDamaged(this.path, `object ${show(name)} has no proper place or size`);
    this.markers.push(marker);
    if (kind === 'empty') return;
    const parts = figures.flatMap((figure) => this.partsOf(figure, kind));
    if (parts.length === 0) return;
    this.noteShapes(parts.length);
    marker.body = staticCompound(this.matter, parts, kind);
    giveKind(marker.body, kind);
  }

  finish({ tileSize, bounds }: Pick<Level, 'tileSize' | 'bounds'>): Level {
    const { markers } = this;
    const bodies = [
      ...this.grids.flatMap((grid) => grid.bodies(this.matter, (kind) => kind)),
      ...markers.flatMap(({ body }) => body ?? []),
    ];
    if (!this.hasGameAnswered && bodies.every(({ isSensor }) => isSensor)) this.refuseEmpty();
    return { bodies, markers, tileSize, bounds };
  }

  private partsOf(figure: Figure, kind: BodyKind): Matter.Body[] {
    if ('centre' in figure && figure.width === figure.height && figure.width > 0)
      return [Object.assign(staticCircle(this.matter, figure.centre, figure.width / 2), { label: kind })];
    return outlinesOf(figure).map((corners) => {
      const [anchor] = corners;
      const offsets = corners.map(({ x, y }) => ({ x: x - anchor.x, y: y - anchor.y }));
      return staticPolygon(this.matter, anchor, offsets, kind);
    });
  }

  private noteShapes(count: number): void {
    this.shapes += count;
    if (this.shapes > MAX_SHAPES) this.refuseLarge('separate shapes', MAX_SHAPES);
  }

  private refuseLarge(things: string, limit: number): never {
    failIn(
      this.path,
      `its layers have more ${things} than the limit of ${limit.toLocaleString('en-US')}`,
      'Split it into smaller maps.',
    );
  }

  private refuseEmpty(): never {
    const layers = [...this.layers].map(show);
    failIn(
      this.path,
      `nothing in it is solid by default. Its layers are: ${layers.join(', ') || 'none'}`,
      `Say what is solid with the option kindOf, such as ({ layer }) => (layer === ${layers[0] ?? '"Ground"'} ? 'solid' : undefined).`,
    );
  }
}

function refuseText(): never {
  fail(
    'load a map',
    "it was given a file's text in place of its path",
    'Give the path. To load text that you already have, add the option read, such as (path) => texts[path].',
  );
}

/**
 * A tile's collision shapes, given in pixels from the top left of its cell, as a grid takes them. A corner that
 * was drawn by hand a hair off the cell's edge is put on it, so that neighbours join.
 */
export function outlinesInCell(figures: readonly Figure[], { width, height }: CellSize): Corners[] {
  const snap = (value: number, size: number): number =>
    Math.abs(value) < SEAM ? 0 : Math.abs(value - size) < SEAM ? size : value;
  const snapped = (figure: Figure): Figure =>
    figure.type === 'polygon'
      ? { ...figure, points: figure.points.map(({ x, y }) => ({ x: snap(x, width), y: snap(y, height) })) }
      : figure;
  return figures
    .flatMap((figure) => outlinesOf(snapped(figure)))
    .map((corners) => corners.map(({ x, y }) => ({ x: x / width, y: y / height })));
}
