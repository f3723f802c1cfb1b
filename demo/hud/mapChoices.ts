import type { MapImporter } from '../maps/MapImporter.js';
import type { PlayableMap } from '../scenes/map/playableMap.js';
import { byId, element, setText } from './dom.js';

export type ImportJob = (importer: MapImporter) => Promise<PlayableMap | undefined>;

/** Fills the dialog with the importer's message, and the maps, levels and layers to choose from. */
export function showChoices(importer: MapImporter, run: (job: ImportJob) => void): void {
  const { message, maps, selection, result, layers } = importer;
  const button = (text: string, isCurrent: boolean, job: ImportJob): HTMLElement =>
    element('button', { onclick: () => run(job), ariaCurrent: String(isCurrent) }, text);

  setText('map-message', message);
  showIfSeveral(
    'map-list',
    maps.map((map) => button(map.file.path, map === selection?.map, () => importer.Open(map))),
  );
  showIfSeveral(
    'map-levels',
    (result?.levelChoices ?? []).map(({ label }) =>
      button(label, label === result?.levelChoice?.label, () => importer.Reload({ level: label })),
    ),
  );

  const boxes = layers.map((layer) =>
    element('input', { type: 'checkbox', checked: selection!.solidLayers.includes(layer) }),
  );
  const labels = layers.map((layer, index) =>
    element('label', { className: 'switch' }, boxes[index], layer || '(no name)'),
  );
  byId('map-layers').replaceChildren(...labels);
  byId('map-solid').hidden = layers.length === 0;
  byId('map-play').onclick = () =>
    run(() => importer.Reload({ solidLayers: layers.filter((_, index) => boxes[index].checked) }));
}

function showIfSeveral(id: string, buttons: HTMLElement[]): void {
  byId(id).replaceChildren(...(buttons.length > 1 ? buttons : []));
}
