import { CanvasSource, Sprite, Texture } from 'pixi.js';

export type Brush = CanvasRenderingContext2D;

/** The outline of everything that the player can touch. */
export const INK = '#2a1b3d';
export const GOLD = '#ffd15c';
export const CREAM = '#fff3dc';

/** Paints a texture of `width` × `height` world pixels. `detail` keeps it sharp when the camera zooms in. */
export function paint(width: number, height: number, draw: (brush: Brush) => void, detail = 3): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = width * detail;
  canvas.height = height * detail;
  const brush = canvas.getContext('2d', { willReadFrequently: true })!;
  brush.scale(detail, detail);
  brush.lineJoin = brush.lineCap = 'round';
  draw(brush);
  const source = new CanvasSource({ resource: canvas, resolution: detail, autoGenerateMipmaps: detail > 2 });
  return new Texture({ source });
}

/** Makes a value on first use and shares it, so that scenes can come and go without repainting. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** Fills an SVG path, with an optional outline. */
export function shape(brush: Brush, path: string | Path2D, fill: string, outline = 0): void {
  const figure = new Path2D(path);
  if (outline > 0) line(brush, figure, INK, outline * 2);
  brush.fillStyle = fill;
  brush.fill(figure);
}

export function line(brush: Brush, path: string | Path2D, colour: string, width: number): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke(new Path2D(path));
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  return path;
}

export function slab(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** Draws with the origin moved to (x, y) and turned by `angle`. */
export function pivot(brush: Brush, x: number, y: number, angle: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  draw();
  brush.restore();
}

/** Fills a rectangle with evenly spaced colours, top to bottom. */
export function wash(brush: Brush, width: number, height: number, colours: readonly string[]): void {
  const gradient = brush.createLinearGradient(0, 0, 0, height);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, width, height);
}

const glowTexture = once(() =>
  paint(64, 64, (brush) => {
    const gradient = brush.createRadialGradient(32, 32, 0, 32, 32, 32);
    gradient.addColorStop(0, '#ffff');
    gradient.addColorStop(0.4, '#fff5');
    gradient.addColorStop(1, '#fff0');
    brush.fillStyle = gradient;
    brush.fillRect(0, 0, 64, 64);
  }),
);

/** A soft pool of light. */
export function glow(x: number, y: number, radius: number, tint: string, alpha = 0.6): Sprite {
  return new Sprite({ texture: glowTexture(), anchor: 0.5, x, y, scale: radius / 32, tint, alpha });
}

/** A sprite that stands on (x, y). */
export function standing(texture: Texture, x = 0, y = 0): Sprite {
  return new Sprite({ texture, anchor: { x: 0.5, y: 1 }, x, y });
}
