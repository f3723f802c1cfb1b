import { checkFunction } from '../core/checks.js';
import type { LevelOptions } from './Level.js';

/** An error that already names a map's file, and says what is wrong with it. */
export class MapError extends Error {}

/** A URL, or a path from a Windows drive. */
const IS_ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
/** The scheme and host that a URL starts with, or nothing. */
const ORIGIN = /^(([a-z][a-z\d+.-]*:)?\/\/[^/]*)?/i;
/** What a file's name may have, but a URL would take for a fragment or a broken escape. */
const UNSAFE_IN_URL = /#|%(?![\da-f]{2})/gi;
/** A bundler can turn a whole file into a `data:` URL, which is too long to show. */
const DATA_URL_BODY = /^(data:[^,]*,).*/s;

/** `cure` is one or more whole sentences. */
export function failIn(file: string, problem: string, cure: string, cause?: unknown): never {
  throw new MapError(`Cannot load ${quote(file)}: ${problem}. ${cure}`, { cause });
}

export function failDamaged(file: string, problem: string, cause?: unknown): never {
  failIn(file, `it is damaged (${problem})`, 'Save it again from the editor.', cause);
}

/** `paths` lead from the map, each named by the one before. */
export function failCycle(paths: readonly string[]): never {
  const cycle = paths.map(quote).join(' → ');
  failIn(paths[0], `it has a cycle of references, ${cycle}`, 'Remove one of them.');
}

function quote(path: string): string {
  return `"${path.replace(DATA_URL_BODY, '$1…')}"`;
}

/** The path of a file that the file `from` names. */
export function resolvePath(from: string, path: string): string {
  const named = path.replaceAll('\\', '/');
  if (IS_ABSOLUTE.test(named)) return named;
  const [base] = from.replaceAll('\\', '/').split('?');
  const [origin] = ORIGIN.exec(base)!;
  if (named.startsWith('/')) return origin + named;
  const folders = base.slice(origin.length).split('/').slice(0, -1);
  for (const name of named.split('/')) {
    if (name === '..' && !['..', '.', '', undefined].includes(folders.at(-1))) folders.pop();
    else if (name !== '.') folders.push(name);
  }
  return origin + folders.join('/');
}

/** Reads the files of one map, and names the one that fails. */
export class Files {
  constructor(
    doing: string,
    private readonly read: NonNullable<LevelOptions['read']> = fetchText,
  ) {
    checkFunction(doing, 'read', read);
  }

  /** `namedBy` is the file that refers to this one, if any does. */
  async text(path: string, namedBy?: string): Promise<string> {
    const cure = namedBy
      ? `${quote(namedBy)} needs it: keep the two where the editor saved them, and serve them unchanged, as from Vite's public folder.`
      : 'Check the path.';
    const { read } = this;
    let text: string;
    try {
      text = await read(path);
    } catch (cause) {
      failIn(
        path,
        `it could not be read (${cause instanceof Error ? cause.message : String(cause)})`,
        cure,
        cause,
      );
    }
    if (text === undefined || text === null) failIn(path, 'it is missing', cure);
    if (typeof text !== 'string') {
      failIn(path, 'the option read gave no string', "In Node, give it (path) => readFile(path, 'utf8').");
    }
    // Development servers answer with their own page for any file that they lack.
    if (/^\s*<!doctype html/i.test(text))
      failIn(path, 'it is missing, and a web page came in its place', cure);
    // Trimming takes off a byte order mark too.
    return text.trimStart() || failDamaged(path, 'it is empty');
  }
}

export function parseJson<Content>(file: string, text: string): Content {
  try {
    return JSON.parse(text) as Content;
  } catch (cause) {
    failDamaged(file, (cause as Error).message.replace(/\s+/g, ' '), cause);
  }
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path.replace(UNSAFE_IN_URL, encodeURIComponent)).catch((error: Error) => {
    throw new Error(`${error.message}; for a file on disk, give the option read`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}
