import { CharacterView } from '../../art/CharacterView.js';
import { Layer } from '../../art/Layer.js';
import type { Scene } from '../../shell/Scene.js';
import { sideShot } from '../../shell/shots.js';
import { legendOf, mapView } from './art.js';
import type { PlayableMap } from './playableMap.js';
import { MapSimulation } from './MapSimulation.js';

/** At a scale of 1. It is more than in the other scenes, as the map is what the user has come to see. */
const SPAN = { width: 520, height: 600 };

export function mapScene(playable: PlayableMap): Scene<MapSimulation> {
  const { name, extent, size, scale } = playable;
  const span = { width: SPAN.width * scale, height: SPAN.height * scale };
  // The margin keeps the lowest floor clear of the hints, and a step off the side in sight.
  const margin = 1.5 * size.height;
  const bounds = { left: extent.min.x - margin, right: extent.max.x + margin, bottom: extent.max.y + margin };
  return {
    title: name,
    goal: 'Your map, with every move.',
    actions: ['Jump', 'Dash', 'Run'],
    legend: legendOf(playable),
    createSimulation: (input) => new MapSimulation(input, playable),
    createView: ({ player }) => ({
      world: new Layer(mapView(playable), new CharacterView(player)),
      Aim: (frame) => ({ ...sideShot(frame, player.controller, bounds, scale), span }),
    }),
  };
}
