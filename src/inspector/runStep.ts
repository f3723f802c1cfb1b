import { ReplayPlayer } from '../replay/ReplayPlayer.js';
import type { ReplayOptions } from './options.js';

/** @internal Runs one step of the game and ends it on the tape. Returns its size, which a replay decides. */
export function runStep(tick: (dt: number) => void, replay: ReplayOptions | undefined, dt: number): number {
  const input = replay?.input;
  if (!(input instanceof ReplayPlayer)) {
    tick(dt);
    input?.EndStep(dt, replay?.state?.());
    return dt;
  }
  const { done } = input;
  const size = done ? dt : input.dt;
  tick(size);
  if (!done) input.EndStep(input.hasChecksums ? replay?.state?.() : undefined);
  return size;
}
