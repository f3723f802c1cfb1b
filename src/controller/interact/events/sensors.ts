import type Matter from 'matter-js';
import type { CharacterData } from '../../CharacterData.js';
import { Bond } from './visits.js';

/** The sensors that the character is in, each once, in the order entered. */
export function listSensors({ visits }: CharacterData): Matter.Body[] {
  const bodies: Matter.Body[] = [];
  for (let i = 0; i < visits.length; i++) {
    const { bond, collider } = visits.at(i);
    if (bond === Bond.Inside && !bodies.includes(collider.body)) bodies.push(collider.body);
  }
  return bodies;
}
