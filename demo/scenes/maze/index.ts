import { Graphics } from 'pixi.js';
import { sky } from '../../art/backdrop.js';
import { companion } from '../../art/cast.js';
import { CharacterView } from '../../art/CharacterView.js';
import { Diorama } from '../../art/Diorama.js';
import { flagView } from '../../art/errand.js';
import { hedgeView, lawnView } from '../../art/garden.js';
import { Layer } from '../../art/Layer.js';
import { coinView } from '../../art/markers.js';
import { meshView, pathView } from '../../art/navigation.js';
import { Particles } from '../../art/Particles.js';
import { cellsOf } from '../../level/cells.js';
import { Errand } from '../../level/Errand.js';
import { MUD_COST } from '../../props/mud.js';
import type { Scene } from '../../shell/Scene.js';
import { mudView, teleporterView } from './art.js';
import { Maze } from './Maze.js';
import { map, mud, plan } from './plan.js';

/** The gizmos' own blue is lost on grass. */
const WALKABLE = 0x2f7dff;

export const maze: Scene<Errand> = {
  title: 'Maze Paths',
  goal: 'Click, tap or steer the flag to send the rabbit for every coin. Mud is slow, and the pads teleport.',
  actions: [],
  createSimulation: (input, edition) => (edition < 3 ? new Errand(input, plan) : new Maze(input)),
  createView(level) {
    const { agent } = level;
    const { width, height } = plan.area;
    const hedges = cellsOf(map, '#');
    const particles = new Particles();
    const diorama = new Diorama(
      ...hedges.map(hedgeView),
      ...level.coins.map((coin) => coinView(coin, particles, 12)),
      new CharacterView(level.player, { look: companion, particles }),
    );
    const lawn = lawnView(map[0].length, map.length, [], hedges);
    // The floor outside the hedges is walkable too, but there is no way to it.
    const inside = new Graphics().rect(0, 0, width, height).fill();
    const mesh = meshView(agent, WALKABLE);
    mesh.mask = inside;
    const floor =
      level instanceof Maze
        ? [mudView(mud, agent.controller, particles), mesh, teleporterView(level.teleporter, particles)]
        : [mesh];
    return {
      world: new Layer(lawn, ...floor, inside, diorama, pathView(agent), flagView(level), particles),
      navigation: { mesh: agent.mesh, color: WALKABLE, costs: [MUD_COST], isAlwaysShown: true },
      backdrop: sky(['#2b6560', '#24525c']),
      Aim: () => ({ x: width / 2, y: height / 2 - 20, span: { width: width + 20, height: height + 120 } }),
    };
  },
};
