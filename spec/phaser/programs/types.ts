// Only type-checked: what users write, with no casts.
import Phaser from 'phaser';
import {
  raycast,
  setSurface,
  StateID,
  SuperCharacterController,
  tileBodies,
  useMatter,
  VirtualInput,
} from 'matter-character';
import { loadTiled } from 'matter-character/levels';
import { addDash } from 'matter-character/moves';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { CharacterPlugin, type Character } from 'matter-character/phaser';

class Player extends Phaser.Physics.Matter.Sprite {
  lives = 3;
}

export class Level extends Phaser.Scene {
  hero!: Character;

  preload() {
    this.load.scenePlugin('characters', CharacterPlugin, 'characters', 'characters');
  }

  sprites() {
    this.hero = this.characters.add(this.add.sprite(0, 0, 'hero'));
    this.characters
      .add(this.matter.add.sprite(0, 0, 'hero'))
      .sprite.play('walk')
      .setVelocityX(2);
    this.characters.add(this.matter.add.image(0, 0, 'hero'), { width: 20, tuning: { jumpHeight: 120 } });
    this.characters.add(this.add.rectangle(0, 0, 24, 48), { view: 'top-down' }).sprite.setFillStyle(0);
    this.characters.add(this.add.container(0, 0)).sprite.setOnCollide(() => {});
    this.characters.add(this.matter.add.gameObject(this.add.circle(0, 0, 8)));
    this.characters.add(new Player(this.matter.world, 0, 0, 'hero')).sprite.lives--;
    // @ts-expect-error A body is no sprite.
    this.characters.add(this.matter.add.circle(0, 0, 8));
    // @ts-expect-error There is no such option.
    this.characters.add(this.add.sprite(0, 0, 'hero'), { hieght: 40 });
  }

  inputs(sprite: Phaser.GameObjects.Sprite) {
    const player = this.characters.add(sprite, { input: { actions: { Dash: { keys: ['KeyX'] } } } });
    addDash(player.fsm);
    player.input.Rebind('Dash', { keys: ['KeyC'] });
    this.characters.add(sprite, { input: { gamepad: 1, keyboard: false } });
    this.characters.add(sprite, { input: new VirtualInput() }).input.Set('Jump', true);
    const mesh = NavMesh.Bake(this.matter.world.engine);
    const guard = this.characters.add(sprite, { input: (controller) => new NavMeshAgent(mesh, controller) });
    guard.input.SetDestination(sprite);
    const { fsm } = this.characters.add<'Hurt'>(sprite, { animations: { [StateID.CharacterIdle]: 'idle' } });
    if (fsm.CurrentStateID === 'Hurt') sprite.setTint(0xff0000);
  }

  async bodies() {
    const { controller, sprite } = this.hero;
    const matter = Phaser.Physics.Matter.Matter;
    const crate = this.matter.add.image(0, 0, 'crate');
    const wall = this.matter.add.rectangle(0, 0, 8, 8);
    const level = await loadTiled('cave.tmx', { matter });
    this.matter.world.add([...level.bodies, ...tileBodies(['#'], { matter })]);
    for (const { body } of level.markers) if (body) sprite.setOnCollideWith(body, () => {});
    setSurface(wall, { oneWay: true });
    controller.Hold(crate.body, { x: 0, y: 0 });
    controller.OnTrigger(({ body }) => body.gameObject?.destroy());
    controller.OnContact(({ body }) => body === wall && this.matter.world.remove(body));
    controller.sensors.includes(wall);
    this.matter.add.constraint(controller.body, wall);
    raycast(this.matter.world.engine, crate, sprite)?.body.gameObject?.destroy();
    useMatter(this.matter.world.engine, matter);
    new SuperCharacterController(this.matter.world.engine, { position: crate });
  }
}

new Phaser.Game({
  physics: { default: 'matter' },
  plugins: { scene: [{ key: 'characters', plugin: CharacterPlugin, mapping: 'characters' }] },
  scene: Level,
});
