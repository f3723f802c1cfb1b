import type { MapImporter } from '../maps/MapImporter.js';
import { type DroppedFile, pickedFiles } from '../maps/droppedFiles.js';
import type { Game } from '../shell/Game.js';
import type { Scene } from '../shell/Scene.js';
import { byId, legendEntry, setText } from './dom.js';
import { onFileDrop } from './fileDrop.js';
import { type ImportJob, showChoices } from './mapChoices.js';

const SAMPLE = new URL('../maps/sample.tmx', import.meta.url).href;
/** The first of these that is in the dialog gets the focus. Layers come first while a message asks for them. */
const FIRST_CONTROLS = [
  '#map-message:not(:empty) ~ * #map-layers input',
  '[aria-current=true]',
  '#map-list button',
  '#map-files',
];

async function sampleFiles(): Promise<DroppedFile[]> {
  return [{ path: 'sample.tmx', file: await (await fetch(SAMPLE)).blob() }];
}

/**
 * Plays the user's own maps, dropped anywhere or picked in a dialog, which also tells what stands in the way.
 * The last one played is `scenes.map`. Returns a function that opens the dialog.
 */
export function mountMaps(game: Game, scenes: Record<string, Scene>): () => void {
  const dialog = byId<HTMLDialogElement>('maps');
  let importer: MapImporter | undefined;
  let queue = Promise.resolve();

  function open(): void {
    if (!dialog.open) dialog.showModal();
    game.isInterrupted = true;
    const [control] = FIRST_CONTROLS.flatMap((selector) => dialog.querySelector<HTMLElement>(selector) ?? []);
    control.focus();
  }

  /** Jobs take turns, so a second drop finds the files of the first. */
  function run(job: ImportJob): void {
    queue = queue.then(async () => {
      setText('map-banner', 'Loading…');
      try {
        const { MapImporter, mapScene } = await import('../maps/index.js');
        const playable = await job((importer ??= new MapImporter()));
        showChoices(importer, run);
        if (playable) play(mapScene(playable));
        else open();
      } catch (error) {
        setText('map-message', `The map could not be opened. ${String(error)}`);
        open();
      }
      setText('map-banner', '');
    });
  }

  function play(scene: Scene): void {
    dialog.close();
    scenes.map = scene;
    if (location.hash !== '#map') history.pushState(null, '', '#map');
    game.Load(scene);
    game.flow.Switch('play');
  }

  for (const id of ['map-files', 'map-folder']) {
    const picker = byId<HTMLInputElement>(`${id}-picker`);
    byId(id).onclick = () => picker.click();
    picker.onchange = () => {
      const files = pickedFiles(picker.files!);
      // Otherwise choosing the same file again would be no change.
      picker.value = '';
      if (files.length > 0) run((importer) => importer.Add(files));
    };
  }
  onFileDrop((files) => run(async (importer) => importer.Add(await files)));
  byId('map-sample').onclick = () => run(async (importer) => importer.Add(await sampleFiles()));
  byId<HTMLAnchorElement>('map-download').href = SAMPLE;
  byId('map-offer').onclick = byId('map-button').onclick = open;
  byId('map-close').onclick = () => dialog.close();
  dialog.onclose = () => {
    game.isInterrupted = dialog.open;
    game.input.ClearPresses();
    // A button left with the focus would take Space from the scene.
    byId('map-button').blur();
  };
  addEventListener('hashchange', () => dialog.close());
  game.loaded.On(() => showLegend(game.scene));
  return open;
}

function showLegend({ legend }: Scene): void {
  const keys = Object.entries(legend ?? {}).map(([name, colour]) => legendEntry(name, colour));
  byId('legend').replaceChildren(...keys);
  byId('map-hud').hidden = !legend;
}
