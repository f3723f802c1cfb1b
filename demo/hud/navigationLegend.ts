import { costColor, linkColors } from 'matter-character/pixi';
import { Color } from 'pixi.js';
import type { Game } from '../shell/Game.js';
import type { NavigationKey } from '../shell/Scene.js';
import { byId, legendEntry } from './dom.js';
import { switchField } from './fields.js';

function entriesOf({ mesh, color = costColor(1), costs = [] }: NavigationKey): HTMLElement[] {
  const kinds = new Set<string>(mesh.links.map(({ kind }) => kind));
  const entry = (name: string, colour: number): HTMLElement => legendEntry(name, new Color(colour).toHex());
  return [
    entry('walkable', color),
    ...costs.map((cost) => entry(cost < Infinity ? `cost × ${cost}` : 'hazard', costColor(cost))),
    ...Object.entries(linkColors).flatMap(([kind, colour]) => (kinds.has(kind) ? entry(kind, colour) : [])),
  ];
}

/** What the colours of a mesh mean, and the switch that shows all of its links. */
export function mountNavigationLegend(game: Game): void {
  const panel = byId('navigation');
  panel.append(switchField('all-links', 'All links', (isOn) => (game.showsAllLinks = isOn)).element);
  let shown: NavigationKey | undefined;

  game.drawn.On(() => {
    const { navigation } = game.stage.view;
    const wanted = game.debug || navigation?.isAlwaysShown ? navigation : undefined;
    if (wanted === shown) return;
    shown = wanted;
    panel.hidden = !wanted;
    byId('navigation-legend').replaceChildren(...(wanted ? entriesOf(wanted) : []));
  });
}
