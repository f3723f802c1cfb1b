import { type DroppedFile, droppedFiles } from '../maps/droppedFiles.js';

/** Makes the whole window take files, and show it while they are dragged over. */
export function onFileDrop(take: (files: Promise<DroppedFile[]>) => void): void {
  // Each element that is crossed is entered before the last one is left.
  let depth = 0;
  const handlers = {
    dragenter: () => depth++,
    dragleave: () => (depth = Math.max(0, depth - 1)),
    dragover: (transfer: DataTransfer) => (transfer.dropEffect = 'copy'),
    drop(transfer: DataTransfer) {
      depth = 0;
      take(droppedFiles(transfer));
    },
  };
  for (const type of ['dragenter', 'dragleave', 'dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handlers[type](event.dataTransfer);
      document.body.classList.toggle('dragging', depth > 0);
    });
  }
}
