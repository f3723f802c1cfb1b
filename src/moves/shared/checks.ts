import { refuse } from '../../core/errors.js';

export function checkUses(doing: string, name: string, value: number): void {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return;
  refuse(doing, name, 'a whole number, 0 or more, or Infinity', value);
}
