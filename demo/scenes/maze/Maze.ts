import { Errand } from '../../level/Errand.js';
import type { PlayerInput } from '../../player/actions.js';
import { mudBody, slowInMud } from '../../props/mud.js';
import { Teleporter } from '../../props/Teleporter.js';
import { mud, pads, plan } from './plan.js';

/** The hedges, with mud and a teleporter among them. */
export class Maze extends Errand {
  readonly teleporter = new Teleporter(this, pads);

  constructor(input: PlayerInput) {
    super(input, {
      ...plan,
      name: 'muddy maze',
      createBodies: () => [...plan.createBodies(), ...mud.map(mudBody)],
    });
    slowInMud(this, mud);
  }
}
