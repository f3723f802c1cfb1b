import type { DroppedFile } from './droppedFiles.js';

/** One of a FileStore's files. It stays the same object when a newer copy is dropped. */
export class StoredFile {
  private text?: string;

  constructor(
    public path: string,
    private file: DroppedFile['file'],
  ) {}

  get name(): string {
    return nameOf(this.path);
  }

  /** The text is kept, as a browser will not read a file again once an editor has saved over it. */
  async Read(): Promise<string> {
    return (this.text ??= await this.file.text());
  }

  Replace({ path, file }: DroppedFile): void {
    if (path.length > this.path.length) this.path = path;
    this.file = file;
    this.text = undefined;
  }
}

/** The files that have been dropped so far, however they were arranged. */
export class FileStore {
  /** By file name, the newest first. */
  private readonly byName = new Map<string, StoredFile[]>();

  /** A newer copy of a file takes its place, whether it comes with more of its folders or with fewer. */
  Add(files: readonly DroppedFile[]): StoredFile[] {
    const originals = files.map(({ path }) => this.OriginalOf(path));
    const replaced = new Set<StoredFile>();
    return files.map((dropped, index) => {
      const original = originals[index];
      if (original && !replaced.has(original)) {
        replaced.add(original);
        original.Replace(dropped);
        return original;
      }
      const stored = new StoredFile(dropped.path, dropped.file);
      this.byName.set(partsOf(stored.path)[0], [stored, ...this.namesakesOf(stored.path)]);
      return stored;
    });
  }

  /** The one file of which a file dropped as `path` would be a newer copy. */
  OriginalOf(path: string): StoredFile | undefined {
    const namesakes = this.namesakesOf(path);
    const alike = namesakes.filter(
      (stored) =>
        sharedParts(stored.path, path) === Math.min(partsOf(stored.path).length, partsOf(path).length),
    );
    return namesakes.find((stored) => stored.path === path) ?? (alike.length === 1 ? alike[0] : undefined);
  }

  /** The file at `path`, or else the one of that name whose folders are most like it. */
  Find(path: string): StoredFile | undefined {
    const likeness = (stored: StoredFile): number =>
      sharedParts(stored.path, path) + (partsOf(stored.path).length === partsOf(path).length ? 0.5 : 0);
    return [...this.namesakesOf(path)].sort((a, b) => likeness(b) - likeness(a))[0];
  }

  private namesakesOf(path: string): StoredFile[] {
    return this.byName.get(partsOf(path)[0]) ?? [];
  }
}

export function nameOf(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** The name, and then the folders outward. Windows and macOS take no notice of case, so maps may not either. */
function partsOf(path: string): string[] {
  return path.normalize().toLowerCase().split(/[\\/]/).reverse();
}

function sharedParts(a: string, b: string): number {
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const firstDifference = ours.findIndex((part, index) => part !== theirs[index]);
  return firstDifference < 0 ? ours.length : firstDifference;
}
