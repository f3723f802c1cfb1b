/** A figure, and if it has a target, whether that was met. A missed target does not fail the run. */
export type Row = { name: string; figure: string } & (
  { target?: undefined; met?: undefined } | { target: string; met: boolean }
);

export function report(title: string, rows: readonly Row[]): void {
  const lines = rows.map(({ name, figure, target, met }) =>
    target === undefined
      ? [name, figure, '', '']
      : [name, figure, `target: ${target}`, met ? 'met' : 'MISSED'],
  );
  const widths = [0, 1, 2].map((column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${title}`);
  for (const [name, figure, target, verdict] of lines) {
    const cells = [name.padEnd(widths[0]), figure.padStart(widths[1]), target.padEnd(widths[2]), verdict];
    console.log(`  ${cells.join('   ')}`.trimEnd());
  }
}

/** Fails the run: a timing means nothing if the contender did not do the work. */
export function check(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`  CHECK FAILED: ${claim}`);
  process.exitCode = 1;
}

function threeDigits(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 1e-3) return `${threeDigits(milliseconds * 1e6)} ns`;
  return milliseconds < 1 ? `${threeDigits(milliseconds * 1e3)} µs` : `${threeDigits(milliseconds)} ms`;
}

export function formatBytes(bytes: number): string {
  if (Math.abs(bytes) < 1e3) return `${threeDigits(bytes)} B`;
  return Math.abs(bytes) < 1e6 ? `${threeDigits(bytes / 1e3)} kB` : `${threeDigits(bytes / 1e6)} MB`;
}

export function formatRatio(ratio: number): string {
  return `${threeDigits(ratio)}×`;
}
