import { show } from '../../core/errors.js';
import { failDamaged } from '../Files.js';

/** An object in one of Tiled's files. Each read is checked, and a failure names the file and the place. */
export class Fields {
  private readonly json: Record<string, unknown>;

  /** `place` is what an error calls it, such as `the layer "Ground"`. */
  constructor(
    json: unknown,
    readonly path: string,
    readonly place: string,
  ) {
    if (typeof json !== 'object' || json === null) this.damaged(`is ${show(json)}`);
    this.json = json as Record<string, unknown>;
  }

  get keys(): string[] {
    return Object.keys(this.json);
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  raw(key: string): unknown {
    return this.json[key];
  }

  /** Without a fallback, the field must be there. */
  number(key: string, fallback?: number): number {
    const value = this.has(key) ? this.raw(key) : fallback;
    return Number.isFinite(value) ? (value as number) : this.refuse(key, 'a number');
  }

  whole(key: string, least: number, fallback?: number): number {
    const value = this.number(key, fallback);
    return Number.isInteger(value) && value >= least
      ? value
      : this.refuse(key, least > -Infinity ? `a whole number from ${least} up` : 'a whole number');
  }

  /** Empty if it is not there. */
  text(key: string): string {
    const value = this.raw(key) ?? '';
    return typeof value === 'string' ? value : this.refuse(key, 'text');
  }

  /** Empty if it is not there. */
  child(key: string): Fields {
    return new Fields(this.raw(key) ?? {}, this.path, `the ${key} of ${this.place}`);
  }

  /** The objects in a list, which errors will call by `noun` and their name or id. */
  list(key: string, noun: string): Fields[] {
    const items = this.raw(key) ?? [];
    if (!Array.isArray(items)) this.refuse(key, 'a list');
    return items.map((item) => {
      const label: unknown = item?.name || item?.id;
      const place = label === undefined ? `one ${noun} of ${this.place}` : `the ${noun} ${show(label)}`;
      return new Fields(item, this.path, place);
    });
  }

  /** `problem` follows the name of the place. */
  damaged(problem: string): never {
    failDamaged(this.path, `${this.place} ${problem}`);
  }

  private refuse(key: string, allowed: string): never {
    if (!this.has(key)) this.damaged(`has no ${key}`);
    this.damaged(`has ${show(this.raw(key))} as its ${key}, which must be ${allowed}`);
  }
}
