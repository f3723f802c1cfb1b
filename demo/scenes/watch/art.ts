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

/** What the watch can notice. The debug view adds their rounds, their paths and the mesh. */
export function gizmosView({ engine, guards, hunter, mesh }: Watch): Drawn {
  const [ground, graphics] = [new Graphics(), new Graphics()];
  drawWalkableArea(ground, mesh);
  return animated(new Container({ children: [ground, graphics] }), ({ debug, place }) => {
    ground.visible = debug;
    graphics.clear();
    for (const { controller, state, waypoints, memory } of guards) {
      if (state === 'Dead') continue;
      const isCalm = state === 'Patrol' || state === 'Rest';
      if (isCalm || debug) drawRing(graphics, place(controller), DETECTION_RANGE);
      if (!isCalm || debug) drawRing(graphics, place(controller), CHASE_RANGE, { color: ALARM });
      if (debug) drawWaypoints(graphics, waypoints, { current: memory.waypoint });
    }
    if (hunter.state !== 'Dead') {
      const sight = { ...HUNTER_SIGHT, direction: hunter.controller.GetForward(), filter: ONLY_SCENERY };
      const color = hunter.state === 'Idle' ? '#eaff8f' : ALARM;
      drawVisionCone(graphics, engine, place(hunter.controller), sight, { color });
    }
    if (debug) for (const { input } of [...guards, hunter]) drawPath(graphics, input);
  });
}
