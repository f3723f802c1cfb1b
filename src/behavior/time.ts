/** Seconds. Sixty steps of 1/60 do not sum to exactly 1, and what is due then must not wait a step more. */
export const TIME_TOLERANCE = 1e-9;
