import { duskBackdrop } from '../../art/backdrop.js';
import { landingsView, warningsView } from '../../art/blows.js';
import { boss, companion, knight } from '../../art/cast.js';
import { CharacterView } from '../../art/CharacterView.js';
import { EnemyView, HeroView } from '../../art/FighterView.js';
import { hillView, ledgesView, stonesView, woodsView } from '../../art/ground.js';
import { Layer } from '../../art/Layer.js';
import { checkpointView, coinView, recoveryView, signView } from '../../art/markers.js';
import { Particles } from '../../art/Particles.js';
import { poolView } from '../../art/pool.js';
import { TILE, tiles } from '../../level/terrain.js';
import type { Scene } from '../../shell/Scene.js';
import { sideShot } from '../../shell/shots.js';
import { gizmosView, rampartView } from './art.js';
import { Keep } from './Keep.js';
import { plan } from './plan.js';

/** The whole yard, so that no attack of the boss's begins out of sight. */
const yardShot = {
  x: (plan.yard.left + plan.yard.right) / 2,
  y: -80,
  span: { width: plan.yard.right - plan.yard.left + 60, height: 460 },
};

export const keep: Scene<Keep> = {
  title: 'Boar’s Keep',
  goal: 'Fight past the knights and beat the Boar King. Keep out of the red.',
  actions: ['Jump', 'Attack', 'Dash', 'Run'],
  createSimulation: (input) => new Keep(input),
  createView(level) {
    const particles = new Particles();
    const foes = level.player.fighter.foes;
    const world = new Layer(
      woodsView(plan.hills[1], [-110, 130, 560]),
      woodsView(plan.hills[2], [1040]),
      rampartView(1728, 2420, 170),
      rampartView(plan.yard.left, plan.yard.right, 230),
      ...plan.signs.map((sign) => signView(sign)),
      ...level.checkpoints.map(checkpointView),
      warningsView(foes),
      ...plan.hills.map(hillView),
      stonesView(plan.stones.flatMap(({ x, y, width, height }) => tiles(x, y, width / TILE, height / TILE))),
      ledgesView(plan.ledges),
      ...level.coins.map((coin) => coinView(coin, particles)),
      new EnemyView(level.boss, boss, particles),
      ...level.knights.map((enemy) => new EnemyView(enemy, knight, particles)),
      new CharacterView(level.companion, { look: companion, particles }),
      recoveryView(level.recovery, level.player.controller),
      new HeroView(level.player, particles),
      landingsView([...foes, level.player.fighter]),
      particles,
      poolView(plan.waterLevel, '#3d5a9e', '#c5e6f5'),
    );
    return {
      world,
      gizmos: gizmosView(level),
      navigation: { mesh: level.companion.input.mesh },
      backdrop: duskBackdrop(),
      Aim(frame) {
        const { controller } = level.player;
        return controller.position.x > plan.yard.left ? yardShot : sideShot(frame, controller, plan.bounds);
      },
    };
  },
};
