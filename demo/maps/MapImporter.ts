import { type PlayableMap, playableMap } from '../scenes/map/playableMap.js';
import type { DroppedFile } from './droppedFiles.js';
import { editorOf } from './editorOf.js';
import { FileStore } from './FileStore.js';
import { loadMap, type LoadResult, type MapFile, type Selection } from './loadMap.js';

const list = new Intl.ListFormat('en-GB');

/**
 * Takes the user's files, in any order and over any number of drops, until they make a map that can be played.
 * A method that gives no map leaves the reason in `message`.
 */
export class MapImporter {
  /** The maps among the files, by path. */
  maps: MapFile[] = [];
  selection?: Selection;
  /** What came of loading the selection. */
  result?: LoadResult;
  message = '';
  private store = new FileStore();
  /** Files that have come since the last map, and may be meant for the next. */
  private waiting: DroppedFile[] = [];

  /** Those of the selected map that can be made solid. */
  get layers(): string[] {
    const { result } = this;
    return result && !result.error ? [...result.layers] : [];
  }

  async Add(files: readonly DroppedFile[]): Promise<PlayableMap | undefined> {
    const editors = await Promise.all(files.map(editorOf));
    const maps = files.filter((_, index) => editors[index]);
    if (maps.length === 0) return this.addDependencies(files);

    // Another project's tileset may have the same name, so only a map that is here already keeps the old files.
    if (!maps.some(({ path }) => this.store.OriginalOf(path))) this.startAfresh();
    this.waiting = [];
    const added = this.store.Add(files).flatMap((file, index) => {
      const editor = editors[index];
      return editor ? [this.maps.find((map) => map.file === file) ?? { file, editor }] : [];
    });
    this.maps = [...new Set([...this.maps, ...added])].sort((a, b) =>
      a.file.path.localeCompare(b.file.path, 'en', { numeric: true }),
    );

    if (added.length === 1) return this.Open(added[0]);
    // A folder that comes again has a file that was asked for, or the user's latest changes.
    if (this.selection && added.includes(this.selection.map)) return this.Reload();
    this.selection = this.result = undefined;
    return this.explain(`There are ${this.maps.length} maps here. Choose one.`);
  }

  /** A map that is selected already keeps its level and its solid layers. */
  Open(map: MapFile): Promise<PlayableMap | undefined> {
    return this.Reload(map === this.selection?.map ? {} : { map, level: undefined, solidLayers: [] });
  }

  async Reload(changes: Partial<Selection> = {}): Promise<PlayableMap | undefined> {
    const selection = { ...this.selection!, ...changes };
    const result = await loadMap(selection, this.store);
    Object.assign(this, { selection, result, message: '' });
    const { name } = selection.map.file;
    return result.level ? playableMap(name, result.level) : this.explain(problemOf(name, result));
  }

  /** Tilesets, templates and level files, or anything else that is no map. */
  private async addDependencies(files: readonly DroppedFile[]): Promise<PlayableMap | undefined> {
    const { result } = this;
    const stored = this.store.Add(files);
    this.waiting = this.waiting.concat(files);
    if (result?.missing.size || stored.some((file) => result?.used.has(file))) return this.Reload();
    const problem =
      files.length === 1 ? `${stored[0].name} is not a map` : 'There is no map among these files';
    return this.explain(`${problem}. Drop the map as well: a .tmx, .tmj, .json or .ldtk file.`);
  }

  private startAfresh(): void {
    this.store = new FileStore();
    this.store.Add(this.waiting);
    this.maps = [];
    this.selection = this.result = undefined;
  }

  private explain(message: string): undefined {
    this.message = message;
  }
}

function problemOf(name: string, { missing, error, layers }: LoadResult): string {
  if (missing.size > 0) {
    const them = missing.size === 1 ? 'it' : 'them';
    return `${name} needs ${list.format(missing)}. Drop ${them} as well, or the whole folder.`;
  }
  if (error) return error;
  if (layers.size === 0) return `${name} has no tiles or objects to stand on. Draw some, and drop it again.`;
  return `Nothing in ${name} is marked as solid. Tick the layers to stand on.`;
}
