/** Puts something back as it was when this was made. It can be called any number of times. */
export type Undo = () => void;

/** For some fields of an object. It is too slow for things that come in hundreds. */
export function saveFields<T extends object>(object: T, names: readonly (keyof T)[]): Undo {
  const values = names.map((name) => object[name]);
  return () => names.forEach((name, i) => (object[name] = values[i]));
}

export function undoAll(undos: readonly Undo[]): Undo {
  return () => undos.forEach((undo) => undo());
}
