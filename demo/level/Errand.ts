import { CharacterStateMachine, SuperCharacterController, type Vector } from 'matter-character';
import type Matter from 'matter-js';
import { NavMeshAgent } from 'matter-character/navigation';
import type { PlayerInput } from '../player/actions.js';
import { addCoin } from './coins.js';
import type { Marker } from './Course.js';
import { bakedOnce } from './meshes.js';
import { type Actor, Simulation } from './Simulation.js';
import type { Box } from './terrain.js';

const FLAG_SPEED = 320;

export interface ErrandPlan {
  /** Its mesh is kept under this. */
  name: string;
  view: 'side' | 'top-down';
  /** The flag stays inside this. */
  area: Box;
  start: Vector;
  coins: Vector[];
  createBodies(): Matter.Body[];
}

/** An agent goes to a flag, which a click places and the stick moves. It is won by fetching every coin. */
export class Errand extends Simulation {
  readonly player: Actor;
  readonly agent: NavMeshAgent;
  readonly flag: Vector;
  readonly coins: Marker[];

  constructor(
    private readonly input: PlayerInput,
    readonly plan: ErrandPlan,
  ) {
    super();
    const { view, start } = plan;
    for (const body of plan.createBodies()) this.AddBody(body);
    const controller = new SuperCharacterController(this.engine, { position: start, view });
    this.agent = this.Add(new NavMeshAgent(bakedOnce(plan.name)(this.engine, { view }), controller));
    this.player = this.AddActor({
      name: 'Agent',
      controller,
      fsm: new CharacterStateMachine(controller, this.agent),
    });
    this.flag = this.Remember({ ...start });
    this.coins = plan.coins.map((position) => addCoin(this, position, [controller]));
  }

  override SendTo({ x, y }: Vector): void {
    const { area } = this.plan;
    this.flag.x = Math.min(Math.max(x, area.x), area.x + area.width);
    this.flag.y = Math.min(Math.max(y, area.y), area.y + area.height);
    this.agent.SetDestination(this.flag);
  }

  override Step(dt: number): void {
    const { x, y } = this.input.GetKey('inputV');
    if (x || y) this.SendTo({ x: this.flag.x + x * FLAG_SPEED * dt, y: this.flag.y - y * FLAG_SPEED * dt });
    super.Step(dt);
    if (this.status.coins === this.coins.length) this.status.outcome = 'won';
  }
}
