/** Rows of a tile map: rolling hills of slope tiles, one-way platforms above them, and caves below. */
export function bigMap(columns = 1000, rows = 200) {
  // It changes by at most one row in three columns, so that every rise is a slope.
  const surfaceAt = (x) => Math.round(rows * 0.2 + 5 * Math.sin(x / 29) + 1.5 * Math.sin(x / 11));
  const isCave = (x, y) =>
    Math.sin(x / 9 + 2 * Math.sin(y / 13)) + Math.sin(y / 6 + 2 * Math.sin(x / 23)) > 0.8;
  function tileAt(x, y) {
    const [left, right] = [surfaceAt(x), surfaceAt(x + 1)];
    const top = Math.min(left, right);
    if (y < top) return y === surfaceAt(x - (x % 12)) - 5 && x % 12 < 5 ? '-' : '.';
    if (y === top && left !== right) return right < left ? '/' : '\\';
    return y > top + 4 && y < rows - 2 && isCave(x, y) ? '.' : '#';
  }
  const grid = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => tileAt(x, y)).join(''),
  );
  return { grid, surfaceAt };
}
