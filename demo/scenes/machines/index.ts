import { crateView } from '../../art/bodies.js';
import { CharacterView } from '../../art/CharacterView.js';
import { Layer } from '../../art/Layer.js';
import { checkpointView, coinView, goalView, recoveryView, signView } from '../../art/markers.js';
import { glow } from '../../art/paint.js';
import { Particles } from '../../art/Particles.js';
import { poolView } from '../../art/pool.js';
import type { Scene } from '../../shell/Scene.js';
import { sideShot } from '../../shell/shots.js';
import * as art from './art.js';
import { MachineRoom } from './MachineRoom.js';
import { plan } from './plan.js';

// prettier-ignore
const gears = [
  [-60, -70, 70], [40, -150, -55], [620, -40, 80], [742, -100, -52], [1560, -130, 64], [1462, -70, -48],
  [2290, -400, 60], [2860, -370, 76], [2752, -440, -50],
];

export const machines: Scene<MachineRoom> = {
  title: 'Machine Room',
  goal: 'Ride the machines up to the lantern. Mind the press.',
  actions: ['Jump', 'Run', 'Dash'],
  createSimulation: (input) => new MachineRoom(input),
  createView(level) {
    const particles = new Particles();
    const world = new Layer(
      ...gears.map(art.gearView),
      glow(1100, plan.metalLevel, 330, '#ff8a3d', 0.7),
      ...plan.signs.map((sign) => signView(sign, '#c4e3ee')),
      ...level.checkpoints.map(checkpointView),
      poolView(plan.metalLevel, '#f2673a', '#ffe08a'),
      art.floorsView(plan.floors),
      art.gratingsView(plan.oneWays),
      art.iceView(plan.ice),
      ...plan.conveyors.map(art.conveyorView),
      ...level.lifts.map((lift, index) => art.moverView(lift, plan.lifts[index])),
      ...level.crates.map((crate, index) => crateView(crate, plan.crates[index].width)),
      art.moverView(level.press, plan.press),
      art.seesawView(level.seesaw, plan.seesaw.length),
      goalView(plan.goal, level.status, particles),
      ...level.coins.map((coin) => coinView(coin, particles)),
      recoveryView(level.recovery, level.player.controller),
      new CharacterView(level.player, { particles }),
      particles,
    );
    return {
      world,
      backdrop: art.factoryBackdrop(),
      Aim: (frame) => sideShot(frame, level.player.controller, plan.bounds),
    };
  },
};
