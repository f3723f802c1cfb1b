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
      if (!meshTexts.has(name) && !this.jobs.has(name)) this.jobs.set(name, this.bake(name));
    }
  }

  /** The work that a scene has to wait for, if any. */
  JobFor(id: string): Promise<void> | undefined {
    return meshTexts.has(id) ? undefined : this.jobs.get(id);
  }

  private async bake(name: SlowLevel): Promise<void> {
    const worker = new Worker(new URL('./bakeWorker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(name);
    await new Promise((done) => {
      worker.onmessage = ({ data }: MessageEvent<string>) => done(meshTexts.set(name, data));
      worker.onerror = done;
    });
    worker.terminate();
  }
}
