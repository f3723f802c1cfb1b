import type { ChangeQueue } from '../fsm/ChangeQueue.js';
import type { InputSource } from '../input/InputSource.js';

/** So that an input source that always says yes cannot hang a tick. */
const MAX_PRESSES = 10_000;

interface Machine {
  /** An agent has a throttle, since the stick cannot ask for a speed within its dead zone. */
  readonly input: InputSource & { readonly $throttle?: number };
  readonly $queue: ChangeQueue;
  readonly $isRunning: boolean;
}

/**
 * What the input says. Within a tick it is asked once, so that `Reason` and `Act` agree.
 * Outside one, as in a `Launch` or while the machine is stopped, it is asked each time.
 */
export class Controls {
  x = 0;
  y = 0;
  /** The share that is wanted of the speed that the stick asks for. */
  throttle = 1;
  holdsRun = false;
  holdsJump = false;
  private isRead = false;
  private arePressesTaken = false;

  constructor(private readonly fsm: Machine) {}

  /** Brings the stick and the buttons up to date. */
  read(): this {
    const { input } = this.fsm;
    if (this.isRead && this.isInTick) return this;
    ({ x: this.x, y: this.y } = input.GetKey('inputV'));
    this.throttle = input.$throttle ?? 1;
    this.holdsRun = input.GetKey('Run');
    this.holdsJump = input.GetKey('Jump');
    this.isRead = this.isInTick;
    return this;
  }

  /** Takes the presses of Jump that are waiting, and says whether there were any. */
  takePresses(): boolean {
    const { input } = this.fsm;
    if (this.arePressesTaken && this.isInTick) return false;
    this.arePressesTaken = this.isInTick;
    let presses = 0;
    while (presses < MAX_PRESSES && input.ConsumePress('Jump')) presses++;
    return presses > 0;
  }

  /** Makes it ask again. */
  expire(): void {
    this.isRead = this.arePressesTaken = false;
  }

  /** An outer machine ticks on while this one is out, and then nothing would expire a reading. */
  private get isInTick(): boolean {
    return this.fsm.$isRunning && this.fsm.$queue.isTicking;
  }
}
