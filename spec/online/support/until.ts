import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, as the machine may be busy. It only decides how soon a failure is reported. */
const PATIENCE = 50_000;

/** Waits for a condition, and returns its value. */
export async function until(condition) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await sleep(10);
  }
}
