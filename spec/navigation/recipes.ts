// The recipes of docs/navigation.md.
import type { Vector } from 'matter-character';
import type { NavMeshAgent } from 'matter-character/navigation';

/** Give each agent its own `seed`, far from the others'. */
export function wander(agent: NavMeshAgent, home: Vector, radius: number, seed: number): () => void {
  return () => {
    if (agent.remainingDistance > agent.stoppingDistance) return;
    const point = agent.mesh.RandomPoint(home, radius, seed++);
    if (point) agent.destination = point;
  };
}

const distance = (a: Vector, b: Vector): number => Math.hypot(a.x - b.x, a.y - b.y);

export function flee(agent: NavMeshAgent, range: number, seed: number): (threat: Vector) => void {
  return (threat) => {
    const here = agent.controller.position;
    const isRefuge = (point: Vector): boolean =>
      distance(point, threat) > Math.max(distance(point, here), distance(here, threat));
    if (distance(here, threat) > range || (agent.hasPath && isRefuge(agent.destination!))) return;
    const [furthest] = Array.from({ length: 8 }, () => agent.mesh.RandomPoint(here, range, seed++) ?? here)
      .filter(isRefuge)
      .sort((a, b) => distance(b, threat) - distance(a, threat));
    if (furthest) agent.destination = furthest;
  };
}
