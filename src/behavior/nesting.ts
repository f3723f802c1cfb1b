// A nest of machines changes state as one: a change asked for during another waits its turn. A tree joins
// the nest through a core of its own, so that the rule holds across the machines above and below it.

import { type Core, createCore, createNode, type Node } from '../fsm/Core.js';

/** @internal It never runs and takes no transitions: it only passes requests to wait on. */
export function createTreeCore(name: string): Core {
  const core = createCore({ name } as Core['machine']);
  core.disabled = true;
  return core;
}

/** @internal A `host` that puts another core in the same nest as `core`. */
export function hostIn(core: Core): Node {
  const host = createNode(undefined as never);
  host.core = core;
  return host;
}
