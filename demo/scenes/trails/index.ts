import { duskBackdrop } from '../../art/backdrop.js';
import { companion } from '../../art/cast.js';
import { CharacterView } from '../../art/CharacterView.js';
import { flagView } from '../../art/errand.js';
import { hillView, ledgesView, stonesView } from '../../art/ground.js';
import { Layer } from '../../art/Layer.js';
import { coinView } from '../../art/markers.js';
import { meshView, pathView } from '../../art/navigation.js';
import { Particles } from '../../art/Particles.js';
import { poolView } from '../../art/pool.js';
import { Errand } from '../../level/Errand.js';
import type { Scene } from '../../shell/Scene.js';
import { hills, ledges, plan, stones } from './plan.js';

export const trails: Scene<Errand> = {
  title: 'Cliff Paths',
  goal: 'Click, tap or steer the flag. The rabbit finds its own jumps to every coin.',
  actions: [],
  createSimulation: (input) => new Errand(input, plan),
  createView(level) {
    const particles = new Particles();
    const world = new Layer(
      ...hills.map(hillView),
      stonesView(stones),
      ledgesView(ledges),
      meshView(level.agent),
      pathView(level.agent),
      ...level.coins.map((coin) => coinView(coin, particles)),
      flagView(level),
      new CharacterView(level.player, { look: companion, particles }),
      particles,
      poolView(70, '#3d5a9e', '#c5e6f5'),
    );
    return {
      world,
      navigation: { mesh: level.agent.mesh, isAlwaysShown: true },
      backdrop: duskBackdrop(),
      Aim: () => ({ x: 0, y: -140, span: { width: plan.area.width + 60, height: 520 } }),
    };
  },
};
