// JSON would turn Infinity and NaN into null, and -0 into 0. A snapshot kept in a replay may hold any of them.

export function wrapOddNumber(_key: string, value: unknown): unknown {
  if (Object.is(value, -0)) return { $number: '-0' };
  return typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
}

export function unwrapOddNumber(_key: string, value: unknown): unknown {
  const text = (value as { $number?: unknown } | null)?.$number;
  return typeof text === 'string' ? Number(text) : value;
}
