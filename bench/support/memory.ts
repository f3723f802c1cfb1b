import { GCProfiler, getHeapStatistics } from 'node:v8';

/** Bytes in use after full collections, typed arrays included. */
export function liveBytes(): number {
  if (!globalThis.gc)
    throw new Error('Cannot measure memory: start Node with --expose-gc (npm run bench does).');
  // Weak references and array buffers take more than one collection to go.
  for (let pass = 0; pass < 4; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Bytes that stay alive for as long as what `build` returns does. */
export function retainedBytes<T>(build: () => T): { bytes: number; kept: T } {
  const before = liveBytes();
  const kept = build();
  return { bytes: liveBytes() - before, kept };
}

/** All that the heap grew by during `run`, with whatever was collected meanwhile added back. */
function allocatedBytes(run: () => unknown, calls: number): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let call = 0; call < calls; call++) run();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** Bytes allocated by one call in the steady state: the least of a few batches, less the cost of measuring. */
export function garbagePerCall(run: () => unknown, { warmUp = 1000, calls = 1000 } = {}): number {
  const least = (count: number) => Math.min(...[1, 2, 3].map(() => allocatedBytes(run, count)));
  allocatedBytes(run, warmUp);
  return Math.max(0, least(calls) - least(0)) / calls;
}
