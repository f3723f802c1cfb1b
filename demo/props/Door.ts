import Matter from 'matter-js';
import { StateMachine } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';
import { type Box, boxBody } from '../level/terrain.js';

const TRAVEL_SECONDS = 0.6;

/** Rises while it is `powered`, and never comes down on a character. */
export class Door {
  readonly fsm = StateMachine.Create<'shut' | 'rising' | 'open' | 'lowering'>('door');
  readonly body: Matter.Body;

  constructor(
    simulation: Simulation,
    readonly doorway: Box,
    powered: () => boolean,
  ) {
    const travel = simulation.Remember({ share: 0 });
    const move = (seconds: number): void => {
      travel.share = Matter.Common.clamp(travel.share + seconds / TRAVEL_SECONDS, 0, 1);
    };
    this.body = boxBody(doorway);
    const { x, y } = this.body.position;
    const opening = Matter.Bounds.create(this.body.vertices);
    const wanted = (): boolean =>
      powered() ||
      (travel.share > 0 &&
        simulation.actors.some(({ controller }) => Matter.Bounds.overlaps(controller.body.bounds, opening)));

    // prettier-ignore
    simulation.Add(this.fsm)
      .Build('shut').SwitchWhen(wanted, 'rising').Complete()
      .Build('rising').OnStay(({ fsm }) => move(fsm.deltaTime)).SwitchWhen(() => travel.share === 1, 'open').Complete()
      .Build('open').SwitchWhen(() => !wanted(), 'lowering').Complete()
      .Build('lowering').OnStay(({ fsm }) => move(-fsm.deltaTime))
        .SwitchWhen(wanted, 'rising').SwitchWhen(() => travel.share === 0, 'shut').Complete();

    simulation.Drive(this.body, () => ({ x, y: y - travel.share * doorway.height }));
  }
}
