import { Container, Graphics, Sprite, TilingSprite } from 'pixi.js';
import { paintStars, sky } from '../../art/backdrop.js';
import { plants, stonesView, trees } from '../../art/ground.js';
import { animated, Layer } from '../../art/Layer.js';
import { glow, line, once, oval, paint, shape, standing } from '../../art/paint.js';
import { noise } from '../../level/noise.js';
import { box } from '../../level/terrain.js';
import { above, BLOCK_WIDTH, type Planet, system } from './Planets.js';

const themes = [
  { crust: '#55b56f', rim: '#a4e06c', core: '#59385c', tree: 0 },
  { crust: '#f29b38', rim: '#ffd98a', core: '#a8504a', tree: undefined },
  { crust: '#dd7a9f', rim: '#ffc2d1', core: '#5d3a7d', tree: 1 },
  { crust: '#7cc6f0', rim: '#effcff', core: '#3d5a9e', tree: undefined },
];

const globes = once(() =>
  system.map(({ radius }, index) => {
    const { crust, rim, core } = themes[index];
    return paint(radius * 2, radius * 2, (brush) => {
      brush.translate(radius, radius);
      shape(brush, oval(0, 0, radius), rim);
      shape(brush, oval(0, 0, radius - 5), crust);
      shape(brush, oval(0, 0, radius - 16), core);
      for (let angle = 0; angle < 2 * Math.PI; angle += (14 + noise(angle * 99) * 10) / radius) {
        shape(brush, oval(Math.sin(angle) * (radius - 15), Math.cos(angle) * (radius - 15), 7), crust);
      }
      for (const share of [0.7, 0.48, 0.26]) shape(brush, oval(0, 0, radius * share), '#1a103026');
      for (let crater = 0; crater < radius / 9; crater++) {
        const distance = (0.25 + noise(crater, index) * 0.75) * (radius - 42);
        const bowl = oval(
          Math.sin(crater * 2.4) * distance,
          Math.cos(crater * 2.4) * distance,
          3 + noise(crater) * 8,
        );
        shape(brush, bowl, '#1a103030');
        line(brush, bowl, '#ffffff20', 2);
      }
    });
  }),
);

export function planetView(planet: Planet, index: number): Container {
  const { x, y, radius, blocks } = planet;
  const { crust, rim, tree } = themes[index];
  const view = new Container();
  view.addChild(glow(x, y, radius * 2.1, crust, 0.9));
  const plant = (picture: Container, angle: number, altitude: number): void => {
    view.addChild(picture).position.copyFrom(above(planet, angle, altitude));
    picture.rotation = angle;
  };

  for (let place = 0; place < radius / 7; place++) {
    const angle = place * 2.4 - 0.6;
    if (tree === undefined) {
      const height = 10 + noise(place, index) * 22;
      const crystal = new Graphics().poly([-4, 0, -6, -height, 0, -height - 8, 6, -height, 4, 0]).fill(crust);
      plant(crystal.poly([0, 0, 0, -height - 8, 6, -height, 4, 0]).fill(rim), angle, -3);
    } else if (place < 4) {
      const sapling = standing(trees()[tree]);
      sapling.scale.set(0.5);
      plant(sapling, angle, -3);
    } else plant(standing(plants()[tree === 0 ? place % 5 : 3]), angle, -3);
  }
  for (const [angle, height] of blocks) {
    const courses = Array.from({ length: Math.ceil(height / 12) + 1 }, (_, row) => box(0, row * 12, 48, 12));
    const block = stonesView(courses);
    block.pivot.x = 24;
    block.width = BLOCK_WIDTH;
    plant(block, angle, height - 2);
  }
  view.addChild(new Sprite({ texture: globes()[index], anchor: 0.5, x, y }));
  return view;
}

const starfield = once(() => paint(512, 512, (brush) => paintStars(brush, 512, 512, 130), 2));

/** Stars that wheel as the camera turns. */
export function spaceBackdrop(): Layer {
  const stars = new TilingSprite({ texture: starfield(), width: 4096, height: 4096 });
  const heavens = new Container({
    children: [glow(-260, -120, 420, '#b5578c', 0.5), glow(300, 160, 380, '#2f8fb0', 0.45), stars],
  });
  stars.position.set(-2048);
  return new Layer(
    sky(['#120d2e', '#2a1b54']),
    animated(heavens, ({ camera }) => {
      heavens.position.set(camera.width / 2, camera.height / 2);
      heavens.rotation = -camera.angle;
      heavens.pivot.set(camera.x * 0.1, camera.y * 0.1);
    }),
  );
}
