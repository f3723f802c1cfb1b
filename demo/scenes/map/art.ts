import Matter from 'matter-js';
import type { Marker } from 'matter-character/levels';
import { Container, Graphics, Text, TextStyle } from 'pixi.js';
import { animated } from '../../art/Layer.js';
import { GOLD } from '../../art/paint.js';
import type { Camera } from '../../shell/Camera.js';
import type { Drawn } from '../../shell/Scene.js';
import type { PlayableMap } from './playableMap.js';
import { partsOf } from './spawn.js';

/** How each kind is filled, from back to front. */
const FILLS = {
  water: { color: '#3d8bff', alpha: 0.5 },
  sensor: { color: '#ff6bd6', alpha: 0.3 },
  ladder: { color: '#7ddf64', alpha: 0.25 },
  solid: { color: '#8b86b3', alpha: 1 },
  'one-way': { color: '#f29b38', alpha: 0.45 },
};
const BACKGROUND = '#3a2c55';
/** How much more than the screen is drawn, on each side, as a share of it. */
const OVERDRAW = 0.25;
const LONGEST_LABEL = 24;
/** In pixels at a scale of 1. */
const [LINE, RUNG_GAP, LABEL_SIZE, DOT] = [1.5, 12, 12, 4];
/** Labels are painted large and shown small, to be sharp on a large screen. */
const labelStyle = new TextStyle({ fill: GOLD, fontSize: 36, fontFamily: 'system-ui, sans-serif' });

/** The colour of each kind of thing that is in this map. */
export function legendOf({ level }: PlayableMap): Record<string, string> {
  const kinds = new Set(level.bodies.map(({ label }) => label));
  const shown = Object.entries(FILLS).filter(([kind]) => kinds.has(kind));
  const legend = Object.fromEntries(shown.map(([kind, { color }]) => [kind, color]).reverse());
  return level.markers.some(isWorthMarking) ? { ...legend, marker: GOLD } : legend;
}

/** The map in flat colours. Only what is near the screen is drawn, so a frame costs the same on any map. */
export function mapView({ level, scale }: PlayableMap): Drawn {
  const { min, max } = level.bounds;
  const background = new Graphics().rect(min.x, min.y, max.x - min.x, max.y - min.y).fill(BACKGROUND);
  const [shapes, labels] = [new Graphics(), new Container()];
  const parts = Object.keys(FILLS).flatMap((kind) =>
    level.bodies.filter(({ label }) => label === kind).flatMap(partsOf),
  );
  const markers = level.markers.filter(isWorthMarking);
  let drawn: Matter.Bounds | undefined;

  return animated(new Container({ children: [background, shapes, labels] }), ({ camera }) => {
    const { min, max } = around(camera, 0);
    if (drawn && Matter.Bounds.contains(drawn, min) && Matter.Bounds.contains(drawn, max)) return;
    drawn = around(camera, OVERDRAW);
    shapes.clear();
    for (const label of labels.removeChildren()) label.destroy();
    for (const part of parts) {
      if (Matter.Bounds.overlaps(part.bounds, drawn)) drawPart(shapes, part, drawn, scale);
    }
    for (const marker of markers) {
      if (!Matter.Bounds.overlaps(around({ ...marker, ...marker.position }, 0), drawn)) continue;
      drawMarker(shapes, marker, scale);
      if (marker.name || marker.type) labels.addChild(labelOf(marker, scale));
    }
  });
}

/** A nameless body is drawn already. */
function isWorthMarking({ name, type, body }: Marker): boolean {
  return Boolean(name || type || !body);
}

function around(
  { x, y, width, height }: Pick<Camera, 'x' | 'y' | 'width' | 'height'>,
  margin: number,
): Matter.Bounds {
  const [across, down] = [width * (0.5 + margin), height * (0.5 + margin)];
  return { min: { x: x - across, y: y - down }, max: { x: x + across, y: y + down } };
}

/** A ladder has rungs and a one-way has a firm top, so that colour is not all that tells them apart. */
function drawPart(shapes: Graphics, part: Matter.Body, area: Matter.Bounds, scale: number): void {
  const { vertices, bounds, parent } = part;
  const fill = FILLS[parent.label as keyof typeof FILLS];
  const line = { color: fill.color, width: LINE * scale, join: 'round' } as const;
  shapes.poly(vertices.map(({ x, y }) => ({ x, y }))).fill(fill);

  if (parent.label === 'one-way') {
    vertices.forEach((from, index) => {
      // Matter's vertices run clockwise, so an edge that goes right faces up.
      const to = vertices[(index + 1) % vertices.length];
      if (to.x > from.x) shapes.moveTo(from.x, from.y).lineTo(to.x, to.y);
    });
    shapes.stroke({ ...line, width: 3 * line.width });
  } else if (parent.label !== 'water') shapes.stroke(line);

  if (parent.label === 'ladder') {
    const gap = RUNG_GAP * scale;
    const first = Math.ceil(Math.max(bounds.min.y, area.min.y) / gap) * gap;
    for (let y = first; y < Math.min(bounds.max.y, area.max.y); y += gap) {
      shapes.moveTo(bounds.min.x, y).lineTo(bounds.max.x, y).stroke(line);
    }
  }
}

/** One with no name is most likely scenery, and is kept faint. */
function drawMarker(shapes: Graphics, marker: Marker, scale: number): void {
  const { position, width, height, name, type, body } = marker;
  const ink = { color: GOLD, alpha: name || type ? 0.9 : 0.15 };
  if (body) return;
  if (width === 0 && height === 0) shapes.circle(position.x, position.y, DOT * scale).fill(GOLD);
  else {
    shapes.rect(position.x - width / 2, position.y - height / 2, width, height);
    shapes.stroke({ ...ink, width: LINE * scale });
  }
}

function labelOf({ name, type, position, height }: Marker, scale: number): Text {
  return new Text({
    text: (name || type).slice(0, LONGEST_LABEL),
    style: labelStyle,
    anchor: { x: 0.5, y: 1 },
    x: position.x,
    y: position.y - height / 2 - DOT * scale,
    scale: (LABEL_SIZE * scale) / labelStyle.fontSize,
  });
}
