const blank = [NaN];

/** An array to fill with numbers. Copying one of the right kind is far quicker than growing it. */
export function blankNumbers(length: number): number[] {
  while (blank.length < length) blank.push(NaN);
  return blank.slice(0, length);
}
