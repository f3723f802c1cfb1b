// What planning adds to the tick of 50 agents among 80 walls, seen from above. The peer is the same game when quiet.
import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController } from 'matter-character';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { check, formatRatio, formatTime, median, report, time, type Row } from './support/index.js';

const SIDE = 1600;
const AGENTS = 50;
const WALLS = 80;
const DT = 1 / 60;
const BUDGET = 3;
const ROUNDS = 7;
/** Long enough for the chasers to get to the pen, and jostle there. */
const TICKS = 480;
/** Every agent has planned again within this many ticks of a change. */
const AFTERMATH = 16;
const PEN = { x: SIDE / 2, y: SIDE / 2, half: 100 };

type Point = Matter.Vector;

const box = (x: number, y: number, width: number, height: number): Matter.Body =>
  Matter.Bodies.rectangle(x, y, width, height, { isStatic: true });
const fence = (half: number): Matter.Body[] =>
  [-half, half].flatMap((edge) => [
    box(PEN.x + edge, PEN.y, 20, 2 * half + 20),
    box(PEN.x, PEN.y + edge, 2 * half + 20, 20),
  ]);

class Game {
  readonly engine = Matter.Engine.create({ gravity: { scale: 0 } });
  readonly walls: Matter.Body[] = [];
  readonly agents: NavMeshAgent[] = [];
  private readonly mesh: NavMesh;
  private readonly machines: CharacterStateMachine[] = [];
  private seed = 1;

  constructor() {
    const fences = [...fence(SIDE / 2), ...fence(PEN.half)];
    while (fences.length + this.walls.length < WALLS) {
      const { x, y } = this.outsideThePen();
      const long = this.between(40, 160);
      this.walls.push(this.walls.length % 2 ? box(x, y, long, 24) : box(x, y, 24, long));
    }
    Matter.Composite.add(this.engine.world, [...fences, ...this.walls]);
    this.mesh = NavMesh.Bake(this.engine, { view: 'top-down' });
    while (this.agents.length < AGENTS) {
      const position = this.mesh.SamplePosition(this.outsideThePen())!;
      const controller = new SuperCharacterController(this.engine, { view: 'top-down', position });
      const agent = new NavMeshAgent(this.mesh, controller);
      this.agents.push(agent);
      this.machines.push(new CharacterStateMachine(controller, agent));
    }
  }

  /** The time that a tick takes, orders included. */
  tick(order: (agent: NavMeshAgent) => void): number {
    return time(() => {
      this.agents.forEach(order);
      for (const machine of this.machines) machine.Update(DT);
      Matter.Engine.update(this.engine, DT * 1000);
    });
  }

  readonly roam = (agent: NavMeshAgent): void => {
    if (!agent.hasPath) agent.SetDestination(this.outsideThePen());
  };

  private between(low: number, high: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * this.seed) / 2 ** 32;
  }

  private outsideThePen(): Point {
    const [x, y] = [this.between(40, SIDE - 40), this.between(40, SIDE - 40)];
    return Math.max(Math.abs(x - PEN.x), Math.abs(y - PEN.y)) > 2 * PEN.half
      ? { x, y }
      : this.outsideThePen();
  }
}

function quiet(): number[] {
  const game = new Game();
  return Array.from({ length: TICKS }, () => game.tick(game.roam));
}

/** The target goes round inside the pen, at `speed` pixels a second. */
function chase(speed: number): number[] {
  const game = new Game();
  const radius = PEN.half - 40;
  const ticks = Array.from({ length: TICKS }, (_, tick) => {
    const angle = (speed * tick * DT) / radius;
    const target = { x: PEN.x + radius * Math.cos(angle), y: PEN.y + radius * Math.sin(angle) };
    return game.tick((agent) => agent.SetDestination(target));
  });
  const isNear = ({ controller: { position } }: NavMeshAgent): boolean =>
    Math.hypot(position.x - PEN.x, position.y - PEN.y) < 4 * PEN.half;
  check(
    game.agents.every(({ pathStatus }) => pathStatus === 'partial'),
    'no chaser can reach the target',
  );
  check(game.agents.filter(isNear).length > 0.9 * AGENTS, 'the chasers come to the pen');
  return ticks;
}

/** The ticks that follow the loss of each of ten walls. A new order needs the mesh at once, all baked. */
function demolition(withOrder: boolean): number[] {
  const game = new Game();
  return game.walls.slice(0, 10).flatMap((wall) => {
    for (let tick = 0; tick < 10; tick++) game.tick(game.roam);
    Matter.Composite.remove(game.engine.world, wall);
    if (withOrder) game.agents[0].ResetPath();
    return Array.from({ length: AFTERMATH }, () => game.tick(withOrder ? game.roam : () => {}));
  });
}

// Each round plays the very same ticks, so the least time of each leaves out what else the machine was doing.
const rounds = Array.from({ length: ROUNDS }, () => [
  quiet(),
  chase(200),
  chase(0),
  demolition(false),
  demolition(true),
]);
const [calm, moving, still, demolished, ordered] = rounds[0].map((ticks, game) =>
  ticks.map((_, tick) => Math.min(...rounds.map((round) => round[game][tick]))),
);
const mean = (ticks: number[]): number => ticks.reduce((sum, tick) => sum + tick) / ticks.length;
const peakOf = (ticks: number[]): number =>
  median(
    Array.from({ length: ticks.length / AFTERMATH }, (_, wall) =>
      Math.max(...ticks.slice(wall * AFTERMATH, (wall + 1) * AFTERMATH)),
    ),
  );

const figureOf = (tick: number): string => `${formatTime(tick)}, ${formatRatio(tick / mean(calm))}`;
const row = (name: string, tick: number): Row => ({
  name,
  figure: figureOf(tick),
  target: `under ${BUDGET}×`,
  met: tick < BUDGET * mean(calm),
});
report(`Navigation: a tick of ${AGENTS} agents among ${WALLS} walls`, [
  { name: 'Quiet: each walks to a place of its own', figure: formatTime(mean(calm)) },
  row('All chase a moving target that they cannot reach', mean(moving)),
  row('The same, when the target stands still', mean(still)),
  row('The dearest tick after a wall is destroyed (median of 10 walls)', peakOf(demolished)),
  {
    name: 'The same, if an agent is given a new destination on that tick',
    figure: figureOf(peakOf(ordered)),
  },
]);
