import { meshTexts } from '../level/meshes.js';

/** The scenes whose bake would be felt as a pause, by their ids, which also name their meshes. */
const SLOW_LEVELS = ['keep', 'cave'] as const;
export type SlowLevel = (typeof SLOW_LEVELS)[number];

/** Bakes meshes in a worker, ahead of need. A scene that starts without its mesh bakes that itself. */
export class Bakery {
  private readonly jobs = new Map<string, Promise<void>>();

  /** Sets to work on whatever is neither baked nor under way. */
  Start(): void {
    for (const name of SLOW_LEVELS) {
      if (!meshTexts.has(name) && !this.jobs.has(name)) this.jobs.set(name, bakeInWorker(name));
    }
  }

  /** The work that a scene has to wait for, if any. */
  JobFor(id: string): Promise<void> | undefined {
    return meshTexts.has(id) ? undefined : this.jobs.get(id);
  }
}

/** Never fails: a worker that cannot start, or that throws, just leaves the mesh unbaked. */
async function bakeInWorker(name: SlowLevel): Promise<void> {
  let worker: Worker | undefined;
  try {
    const text = await new Promise<string>((resolve, reject) => {
      worker = new Worker(new URL('./bakeWorker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(name);
    });
    meshTexts.set(name, text);
  } catch (error) {
    console.warn(`The ${name} could not be baked ahead, so it will be baked when it starts.`, error);
  }
  worker?.terminate();
}
