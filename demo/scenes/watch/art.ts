import type { Vector } from 'matter-character';
import { drawPath, drawRing, drawVisionCone, drawWalkableArea, drawWaypoints } from 'matter-character/pixi';
import { Container, Graphics } from 'pixi.js';
import { animated, Layer } from '../../art/Layer.js';
import { coinView } from '../../art/markers.js';
import { glow, GOLD, INK } from '../../art/paint.js';
import type { Particles } from '../../art/Particles.js';
import { ONLY_SCENERY } from '../../combat/Fighter.js';
import { CHASE_RANGE, DETECTION_RANGE } from '../../enemies/Guard.js';
import { HUNTER_SIGHT } from '../../enemies/Hunter.js';
import type { Drawn } from '../../shell/Scene.js';
import type { Watch } from './Watch.js';

const ALARM = '#ff7a6b';

/** A lamp on top of a hedge. */
export function lampView({ x, y }: Vector): Container {
  const lamp = new Graphics().rect(-2, -46, 4, 20).fill(INK);
  lamp.roundRect(-7, -62, 14, 17, 3).fill('#fff1b8').stroke({ color: INK, width: 2 });
  lamp.poly([-11, -61, 0, -71, 11, -61]).fill(INK);
  return new Container({ children: [glow(0, -52, 46, GOLD), lamp], x, y: y + 1 });
}

/** The coins that fallen enemies have dropped. */
export function lootView({ coins, enemies }: Watch, particles: Particles): Drawn {
  const drops = coins.map((coin, index) => {
    const view = coinView(coin, particles, 24);
    return animated(new Container({ children: [view] }), (frame) => {
      view.position.copyFrom(coin.position);
      view.renderable = enemies[index].fighter.isDead;
      view.Draw(frame);
    });
  });
  return new Layer(...drops);
}

/** What the player must keep out of: the hunter's cone, and the ring that matters to each guard now. */
export function sensesView({ engine, guards, hunter }: Watch): Drawn {
  const graphics = new Graphics();
  return animated(graphics, ({ place }) => {
    graphics.clear();
    for (const { controller, state } of guards) {
      if (state === 'Patrol' || state === 'Rest') drawRing(graphics, place(controller), DETECTION_RANGE);
      else if (state !== 'Dead') drawRing(graphics, place(controller), CHASE_RANGE, { color: ALARM });
    }
    if (hunter.state === 'Dead') return;
    const sight = { ...HUNTER_SIGHT, direction: hunter.controller.GetForward(), filter: ONLY_SCENERY };
    const color = hunter.state === 'Idle' ? '#eaff8f' : ALARM;
    drawVisionCone(graphics, engine, place(hunter.controller), sight, { color });
  });
}

/** The mesh, the guards' rounds and everyone's path, beside their senses. */
export function gizmosView(level: Watch): Drawn {
  const { guards, hunter, mesh } = level;
  const [ground, plans] = [new Graphics({ alpha: 0.5 }), new Graphics()];
  drawWalkableArea(ground, mesh);
  return new Layer(
    ground,
    sensesView(level),
    animated(plans, () => {
      plans.clear();
      for (const { input } of [...guards, hunter]) drawPath(plans, input);
      for (const { waypoints, memory } of guards)
        drawWaypoints(plans, waypoints, { current: memory.waypoint });
    }),
  );
}
