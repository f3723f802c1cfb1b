import { show } from '../../core/errors.js';
import { failDamaged } from '../Files.js';

/** Arithmetic would take null for 0 and join text to a number, and so put things in the wrong place in silence. */
export function checkNumbers(file: string, owner: string, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values))
    if (!Number.isFinite(value))
      failDamaged(file, `${owner} has ${show(value)} as its ${name}, which must be a number`);
}
