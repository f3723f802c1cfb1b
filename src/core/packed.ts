export interface PackedClass<Fields> {
  new (): Fields & { readonly values: Float64Array };
  /** The `values` of a new instance. */
  readonly initial: Readonly<Float64Array>;
  /** The name of each of `values`. */
  readonly fields: readonly (keyof Fields)[];
  indexOf(field: keyof Fields): number;
}

/**
 * Makes a base class whose number and boolean fields all live in one typed array. They read like ordinary
 * fields, but lie side by side in memory, and copying `values` copies them all.
 */
export function packed<Fields extends Record<string, number | boolean>>(
  defaults: Fields,
): PackedClass<Fields> {
  const initial = Float64Array.from(Object.values(defaults), Number);
  class Packed {
    static readonly initial = initial;
    static readonly fields = Object.keys(defaults);
    readonly values = initial.slice();

    static indexOf(field: string): number {
      return this.fields.indexOf(field);
    }
  }
  Object.entries(defaults).forEach(([name, value], index) => {
    Object.defineProperty(Packed.prototype, name, {
      get:
        typeof value === 'boolean'
          ? function (this: Packed): boolean {
              return this.values[index] !== 0;
            }
          : function (this: Packed): number {
              return this.values[index];
            },
      set:
        typeof value === 'boolean'
          ? function (this: Packed, flag: boolean): void {
              this.values[index] = flag ? 1 : 0;
            }
          : function (this: Packed, number: number): void {
              this.values[index] = number;
            },
    });
  });
  return Packed as never;
}
