/** A file that the user has handed to the page. */
export interface DroppedFile {
  /** From the folder that was dropped, which is its first part. For a file on its own, just its name. */
  path: string;
  file: Pick<File, 'text'>;
}

/** A project's folder may hold these by the thousand, and no map of the user's is among them. */
const CLUTTER = /^(\.|node_modules$|__MACOSX$)/;

export function pickedFiles(files: Iterable<File>): DroppedFile[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').slice(1).some(isClutter));
}

/** Call it during the `drop` event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<DroppedFile[]> {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

async function filesUnder(entry: FileSystemEntry): Promise<DroppedFile[]> {
  if (entry.isFile) {
    // Most files of a folder are art, and are never opened.
    const open = (): Promise<File> => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ path: entry.fullPath.slice(1), file: { text: async () => (await open()).text() } }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a hundred or so at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) break;
    children.push(...batch.filter(({ name }) => !isClutter(name)));
  }
  return (await Promise.all(children.map(filesUnder))).flat();
}
