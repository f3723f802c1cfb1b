import type { SuperCharacterController, Vector } from 'matter-character';
import type { Marker } from './Course.js';
import type { Simulation } from './Simulation.js';

const REACH = 28;

interface CoinOptions {
  /** Until this holds, it cannot be taken. */
  isLoose?(): boolean;
  onTaken?(): void;
}

/** Adds a coin that any of `takers` picks up by coming near. */
export function addCoin(
  simulation: Simulation,
  position: Vector,
  takers: readonly SuperCharacterController[],
  { isLoose = () => true, onTaken }: CoinOptions = {},
): Marker {
  const { status } = simulation;
  const coin = simulation.Remember({ position, reached: false });
  const isNear = ({ position: { x, y } }: SuperCharacterController): boolean =>
    Math.hypot(x - coin.position.x, y - coin.position.y) < REACH;

  Object.assign(status, { coins: 0, maxCoins: (status.maxCoins ?? 0) + 1 });
  simulation.Add({
    Update() {
      if (coin.reached || !isLoose() || !takers.some(isNear)) return;
      coin.reached = true;
      status.coins!++;
      onTaken?.();
    },
  });
  return coin;
}
