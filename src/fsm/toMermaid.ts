import { type Core, idOf } from './Core.js';
import type { FSMSystem } from './FSMSystem.js';
import { edgesOf, sourcesOf } from './graph.js';

/** The machine, and those nested in it, as the text of a Mermaid state diagram. */
export function toMermaid<S, T>(machine: FSMSystem<S, T>): string {
  const lines = ['stateDiagram-v2'];
  let count = 0;

  // Names appear only as labels, so they cannot clash with Mermaid's keywords or with each other.
  function draw(core: Core, indent: string): void {
    const keys = new Map<unknown, string>();
    const declare = (id: unknown, suffix = ''): string => {
      const key = `s${count++}`;
      lines.push(`${indent}state "${escape(id)}" as ${key}${suffix}`);
      return key;
    };
    const sources = sourcesOf(core);
    const sourceKeys = sources.map((node) => {
      const key = declare(idOf(node), node.inner.length ? ' {' : '');
      node.inner.forEach((inner, index) => {
        draw(inner, `${indent}  `);
        lines.push(indent + (index < node.inner.length - 1 ? '  --' : '}'));
      });
      if (node !== core.any) keys.set(idOf(node), key);
      return key;
    });
    if (core.current) lines.push(`${indent}[*] --> ${sourceKeys[0]}`);
    sources.forEach((node, index) => {
      for (const edge of edgesOf(node)) {
        if (!keys.has(edge.to)) keys.set(edge.to, declare(edge.to));
        lines.push(`${indent}${sourceKeys[index]} --> ${keys.get(edge.to)} : ${escape(edge.on)}`);
      }
    });
  }

  draw(machine.fsmCore, '  ');
  return lines.join('\n');
}

/**
 * Writes all but letters, digits and inner spaces as Mermaid's entity codes, such as `#34;`.
 * Its lexer takes any line with "direction LR" in it for a command, so that space is written too.
 */
function escape(name: unknown): string {
  return (String(name) || ' ').replace(
    /[^\p{L}\p{N} ]|^ |(?<=direction) /giu,
    (char) => `#${char.codePointAt(0)};`,
  );
}
