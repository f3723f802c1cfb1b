import { InputController } from '../input/InputController.js';
import { MergedInput } from '../input/MergedInput.js';
import { ReplayRecorder } from './ReplayRecorder.js';

/** For the end of a pause: discards a person's presses. Those set by code are part of the run, and are kept. */
export function clearLivePresses(input: unknown): void {
  if (input instanceof InputController || input instanceof MergedInput || input instanceof ReplayRecorder) {
    input.ClearPresses();
  }
}
