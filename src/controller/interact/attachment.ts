// A body that carries the character as ground would, such as a ledge that it hangs from.
import type Matter from 'matter-js';
import type { Collider } from '../../world/Collider.js';
import type { World } from '../../world/World.js';
import type { CharacterData } from '../CharacterData.js';

/** What carries a character, beyond the numbers that every one has. */
export class Riding {
  attachedTo: Collider | undefined = undefined;
}

export function attach(world: World, data: CharacterData, body: Matter.Body): void {
  world.bodies.read();
  (data.riding ??= new Riding()).attachedTo = world.bodies.colliderOf(body);
}

export function detach({ riding }: CharacterData): void {
  if (riding) riding.attachedTo = undefined;
}
