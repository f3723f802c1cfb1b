import { companion } from '../../art/cast.js';
import { ledgesView } from '../../art/ground.js';
import { Layer } from '../../art/Layer.js';
import { checkpointView, coinView, goalView, recoveryView, signView } from '../../art/markers.js';
import { meshView, pathView } from '../../art/navigation.js';
import { Particles } from '../../art/Particles.js';
import { doorView } from '../../art/props.js';
import type { Scene } from '../../shell/Scene.js';
import { sideShot } from '../../shell/shots.js';
import * as art from './art.js';
import { Cave } from './Cave.js';
import { cellsWith, plan } from './plan.js';
import { cragsView, rockView, spikesView } from './rock.js';

/** How far the camera hangs back in the chase, to keep the boulder in sight on a narrow screen. */
const LOOK_BACK = 60;

export const cave: Scene<Cave> = {
  title: 'Glimmer Cave',
  goal: 'Crawl, swim, climb and swing to the lantern. The signs show how.',
  actions: ['Jump', 'Dash', 'Grab', 'Run'],
  createSimulation: (input, edition) => new Cave(input, { hasCompanion: edition >= 3 }),
  createView(level) {
    const particles = new Particles();
    const world = new Layer(
      cragsView(),
      ...plan.waters.map(art.depthsView),
      ...plan.signs.map((sign) => signView(sign)),
      ...level.checkpoints.map(checkpointView),
      ...plan.ladders.map(art.ladderView),
      ledgesView(cellsWith('-').map((cell) => ({ ...cell, height: 10 }))),
      doorView(level.door),
      art.bellView(level.bell),
      art.ropeView(level.rope),
      spikesView(),
      goalView(plan.goal, level.status, particles),
      ...level.coins.map((coin) => coinView(coin, particles)),
      art.boulderView(level.boulder, particles),
      recoveryView(level.recovery, level.player.controller),
      art.carriedCrateView(level.crate, particles),
      ...(level.companion ? [new art.CaverView(level, level.companion, particles, companion)] : []),
      new art.CaverView(level, level.player, particles),
      ...plan.waters.map(art.waterView),
      rockView(),
      particles,
    );
    const agent = level.companion?.input;
    return {
      world,
      gizmos: agent && new Layer(meshView(agent), pathView(agent)),
      navigation: agent && { mesh: agent.mesh, costs: [Infinity] },
      backdrop: art.caveBackdrop(),
      Aim(frame) {
        const shot = sideShot(frame, level.player.controller, plan.bounds);
        const isChased = level.boulder.fsm.CurrentStateID === 'rolling';
        return isChased ? { ...shot, x: shot.x + LOOK_BACK } : shot;
      },
    };
  },
};
