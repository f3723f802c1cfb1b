import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import { type Core, type Edge, idOf } from '../../fsm/Core.js';
import { edgesOf, sourcesOf } from '../../fsm/graph.js';
import type { Vector } from '../../geometry/Vector.js';
import { svg } from './dom.js';
import type { Drawing } from './Drawing.js';
import { arrow, type Figure, frame, place } from './figures.js';

/** With more arrows than this, labels would crowd out the states. Tooltips and the timeline still have them. */
const MOST_LABELS = 10;
const LOOP_SIZE = 16;

/** All the edges from one state to another. The ends are indices of figures. */
interface Bundle {
  from: number;
  to: number;
  edges: Edge[];
}

/** @internal */
export function drawMachine(core: Core, drawing: Drawing): Figure {
  if (!core.current) return drawing.lettering.write('No states yet', 'caption');
  const { figures, bundles } = drawStates(core, drawing);

  // Dagre's keys are numbers of ours, so that no state's name can upset it.
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    nodesep: 16,
    edgesep: 9,
    ranksep: 30,
  });
  figures.forEach(({ width, height }, index) => graph.setNode(String(index), { width, height }));
  const links = bundles.map(({ from, to, edges }) => {
    const text = edges.map(({ on }) => String(on)).join(', ');
    const label = bundles.length <= MOST_LABELS ? drawing.lettering.write(text, 'label') : undefined;
    const width = (label?.width ?? 0) + (from === to ? LOOP_SIZE : 0);
    graph.setEdge(
      String(from),
      String(to),
      width ? { width, height: label?.height ?? 1, labelpos: 'c' } : {},
    );
    return { from, to, edges, text, label };
  });
  layout(graph);

  // Dagre's own measure of the graph leaves out the bends of its arrows.
  const extent: Vector[] = [];
  const centre = (figure: Figure, { x = 0, y = 0 }: Partial<Vector>): SVGElement => {
    const corner = { x: x - figure.width / 2, y: y - figure.height / 2 };
    extent.push(corner, { x: corner.x + figure.width, y: corner.y + figure.height });
    return place(figure, corner.x, corner.y);
  };
  const arrows = links.map(({ from, to, edges, text, label }) => {
    const route =
      from === to ? loopOn(graph.node(String(from)), label) : graph.edge(String(from), String(to));
    const element = arrow(route.points!, text);
    if (label) element.append(centre(label, route));
    extent.push(...route.points!);
    drawing.arrows.push([edges, element]);
    return element;
  });
  const boxes = figures.map((figure, index) => centre(figure, graph.node(String(index))));
  return crop([...arrows, ...boxes], extent);
}

function drawStates(core: Core, drawing: Drawing): { figures: Figure[]; bundles: Bundle[] } {
  const sources = sourcesOf(core).filter((node) => node !== core.any || edgesOf(node).length > 0);
  const figures = sources.map((node) =>
    drawing.drawBox(node, String(idOf(node)), node === core.any ? 'any' : 'state'),
  );
  const indices = new Map(core.nodes.map((node, index) => [idOf(node), index]));
  const bundles = sources.flatMap((node, from) => {
    const edges = edgesOf(node);
    return [...new Set(edges.map(({ to }) => to))].map((id) => {
      if (!indices.has(id)) {
        indices.set(id, figures.length);
        figures.push(frame(drawing.lettering.write(`${String(id)} (missing)`, 'name'), 'missing'));
      }
      return { from, to: indices.get(id)!, edges: edges.filter(({ to }) => to === id) };
    });
  });
  return { figures, bundles };
}

/** Dagre leaves room for a loop at the right of its state, but its route there does not touch the state. */
function loopOn({ x = 0, y = 0, width }: NodeLabel, label: Figure | undefined): EdgeLabel {
  const [near, far] = [x + width / 2, x + width / 2 + LOOP_SIZE];
  const points = [
    { x: near, y: y - 6 },
    { x: far, y: y - 9 },
    { x: far, y: y + 9 },
    { x: near, y: y + 6 },
  ];
  return { points, x: far + 4 + (label?.width ?? 0) / 2, y };
}

function crop(elements: SVGElement[], extent: readonly Vector[]): Figure {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of extent) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  const content = svg('g', { transform: `translate(${-left} ${-top})` }, ...elements);
  return { element: svg('g', {}, content), width: right - left, height: bottom - top };
}
