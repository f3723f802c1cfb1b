// The text that `Export` writes and `Import` reads.
import { isObject } from '../core/checks.js';
import { fail, refuse, show } from '../core/errors.js';
import { hashOfText } from '../core/hash.js';
import type { BakeSettings, NavMeshOptions } from './BakeSettings.js';

const FORMAT = 'matter-character navmesh';
const VERSION = 1;
const DOING = 'import a NavMesh';
const BAKE_AGAIN = 'Bake the mesh again, and export that.';

/** The options that are plain data, with their defaults filled in. */
type StoredOptions = Required<Omit<NavMeshOptions, 'ignore' | 'moves'>>;

export interface MeshContents {
  options: StoredOptions;
  /** Whether it was baked with `moves`. */
  hasMoves: boolean;
  /** The fingerprint of the level. */
  level: number;
  /** What the view saved. */
  ground: unknown;
}

export function writeMesh(settings: BakeSettings, level: number, ground: unknown): string {
  const options = JSON.stringify(optionsOf(settings), (_, value) =>
    value === Infinity ? 'Infinity' : value,
  );
  const mesh = { options: JSON.parse(options), hasMoves: settings.moves !== undefined, level, ground };
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(mesh), mesh });
}

export function readMesh(text: string): MeshContents {
  if (typeof text !== 'string') {
    refuse(DOING, 'text', 'the string that Export gave (read a file as text, and do not parse it)', text);
  }
  const file = parse(text);
  if (file.format !== FORMAT) fail(DOING, 'the text is not a mesh', 'Pass the string that Export gave.');
  if (typeof file.version === 'number' && file.version > VERSION) {
    fail(
      DOING,
      `it is of version ${file.version}, which is newer than the version ${VERSION} that this package reads`,
      'Update matter-character, or bake the mesh again.',
    );
  }
  if (file.version !== VERSION || !isObject(file.mesh) || file.checksum !== checksumOf(file.mesh)) {
    fail(DOING, 'the text is damaged: it has changed since it was exported', BAKE_AGAIN);
  }
  const mesh = file.mesh as MeshContents;
  const options = JSON.parse(JSON.stringify(mesh.options), (_, value) =>
    value === 'Infinity' ? Infinity : value,
  );
  return { ...mesh, options };
}

/** Refuses settings that differ from those of the bake. */
export function checkSameSettings({ options, hasMoves }: MeshContents, settings: BakeSettings): void {
  if (hasMoves !== (settings.moves !== undefined)) {
    const cure = hasMoves ? 'Pass the same function as the option moves.' : 'Leave that option out.';
    fail(DOING, `it was baked ${hasMoves ? 'with' : 'without'} moves`, cure);
  }
  const given = flattened(optionsOf(settings));
  for (const [name, baked] of Object.entries(flattened(options))) {
    if (given[name] === baked) continue;
    const problem = `it was baked with ${name} ${show(baked)}, and the options say ${show(given[name])}`;
    fail(DOING, problem, 'Leave that option out, or bake the mesh again.');
  }
}

export function checkSameLevel({ level }: MeshContents, fingerprint: number): void {
  if (level === fingerprint) return;
  fail(
    DOING,
    "it is a mesh of another level: this engine's static bodies, or their surfaces, differ from those that were baked",
    'Import it when the level is as it was exported, with the same ignore; or bake the mesh again.',
  );
}

function parse(text: string): Record<string, unknown> {
  try {
    // Trimming takes off a byte order mark too.
    return { ...JSON.parse(text.trim()) };
  } catch {
    const beginning = show(text.trim().slice(0, 20));
    return fail(
      DOING,
      `the text, which begins ${beginning}, is damaged, cut short, or not a mesh`,
      BAKE_AGAIN,
    );
  }
}

/** Of the data and not of its layout, so that a formatter, new line endings or sorted keys change nothing. */
export function checksumOf(data: object): number {
  return hashOfText(JSON.stringify(data, withSortedKeys));
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value) || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function optionsOf(settings: BakeSettings): StoredOptions {
  const { view, width, height, cornerRadius, slopeLimit, stepHeight } = settings;
  const { collisionFilter, tuning, run, rides } = settings;
  return { view, width, height, cornerRadius, slopeLimit, stepHeight, collisionFilter, tuning, run, rides };
}

function flattened({ tuning, collisionFilter, ...rest }: StoredOptions): Record<string, unknown> {
  return { ...rest, ...tuning, ...collisionFilter };
}
