import Matter from 'matter-js';
import type { Vector } from 'matter-character';
import type { Errand } from '../level/Errand.js';

export const PAD_RADIUS = 19;
const CHARGE_SECONDS = 0.4;
/** The walk that would take as long as the charge, in pixels. */
const COST = 96;

/** Two pads. The agent goes through when that is the quickest way, and when it is sent to stand on one. */
export class Teleporter {
  private readonly state: { chargingSince?: number; hasJustArrived?: boolean };

  constructor(
    private readonly errand: Errand,
    readonly pads: readonly Vector[],
  ) {
    this.state = errand.Remember({});
    const [from, to] = pads;
    errand.agent.mesh.AddLink({
      from,
      to,
      cost: COST,
      twoWay: true,
      traverse: (_, __, end) => this.carry(end),
    });
    errand.Add({ Update: () => this.sendOn() });
  }

  /** From 0 to 1, at which it fires. */
  get charge(): number {
    const { time } = this.errand;
    return (time - (this.state.chargingSince ?? time)) / CHARGE_SECONDS;
  }

  /** Returns whether it is done. */
  private carry(end: Vector): boolean {
    const { state, errand } = this;
    state.chargingSince ??= errand.time;
    if (this.charge < 1) return false;
    delete state.chargingSince;
    state.hasJustArrived = true;
    errand.agent.controller.MoveToTarget(end);
    return true;
  }

  /** Moves the flag to the far pad, when the agent has come on foot to stop on the near one. */
  private sendOn(): void {
    const { state, errand, pads } = this;
    const { position } = errand.agent.controller;
    const near = pads.findIndex(
      (pad) => Matter.Vector.magnitude(Matter.Vector.sub(pad, position)) < PAD_RADIUS,
    );
    if (near < 0) delete state.hasJustArrived;
    else if (!state.hasJustArrived && !errand.agent.hasPath) errand.SendTo(pads[1 - near]);
  }
}
