import Phaser from 'phaser';
import { StateID, type Vector } from 'matter-character';
import { mountInspector, type Inspector } from 'matter-character/inspector';
import { addCrouch, addDoubleJump, addLadders } from 'matter-character/moves';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import type { Character } from 'matter-character/phaser';
import { buildLevel, cellsOf, CRATES, HEIGHT, WIDTH } from './level.js';

/** Those in one negative group pass through each other. */
const FRIENDS = { group: -1 };
const COINS = cellsOf('o').length;
const HELP =
  'Arrows: move, crouch, climb    Space: jump, twice    Shift: run    Esc: pause    R: restart    I: inspect';

export class Play extends Phaser.Scene {
  private hero!: Character;
  private pet!: Character;
  private petAgent!: NavMeshAgent;
  private checkpoint!: Vector;
  private coins = 0;
  private score!: Phaser.GameObjects.Text;
  private inspector: Inspector | undefined;

  constructor() {
    super('play');
  }

  create(): void {
    this.coins = 0;
    this.checkpoint = { x: 96, y: 380 };
    buildLevel(this);
    this.addPet();
    this.addHero();
    this.addHud();
    this.input.keyboard
      ?.on('keydown-ESC', () => this.scene.pause().launch('pause'))
      .on('keydown-R', () => this.scene.restart())
      .on('keydown-I', () => this.toggleInspector());
    this.events.once('shutdown', () => this.closeInspector());
  }

  override update(): void {
    const { controller } = this.hero;
    if (controller.position.y > HEIGHT + 100) this.respawn();
    if (controller.MaintainingGround()) this.petAgent.SetDestination(controller.position);
  }

  private addHero(): void {
    const sprite = this.add.sprite(this.checkpoint.x, this.checkpoint.y, 'idle0');
    this.hero = this.characters.add(sprite, {
      collisionFilter: FRIENDS,
      animations: {
        [StateID.CharacterIdle]: 'idle',
        [StateID.CharacterWalk]: 'walk',
        [StateID.CharacterJump]: 'jump',
        [StateID.CharacterFall]: 'fall',
        DoubleJump: 'jump',
        Crouch: 'crouch',
        Ladder: 'climb',
      },
    });
    addCrouch(this.hero.fsm);
    addDoubleJump(this.hero.fsm);
    addLadders(this.hero.fsm);
    this.hero.sprite.setOnCollide(({ bodyA, bodyB }: Phaser.Types.Physics.Matter.MatterCollisionData) =>
      this.touch(bodyA.gameObject === sprite ? bodyB : bodyA),
    );
    this.cameras.main.setBounds(0, 0, WIDTH, HEIGHT).startFollow(sprite);
  }

  /** The same kind of character, played by an agent that finds its own way. */
  private addPet(): void {
    const image = this.add.image(48, this.checkpoint.y, 'pet');
    const mesh = NavMesh.Bake(this.matter.world.engine, {
      width: image.width,
      height: image.height,
      ignore: ({ label }) => label === 'ferry',
    });
    const pet = this.characters.add(image, {
      collisionFilter: { ...FRIENDS, mask: ~CRATES },
      input: (controller) => new NavMeshAgent(mesh, controller),
    });
    this.pet = pet;
    this.petAgent = pet.input;
    this.petAgent.stoppingDistance = 48;
  }

  private addHud(): void {
    this.score = this.add
      .text(16, 12, `Coins: 0 of ${COINS}`, { font: '20px sans-serif' })
      .setScrollFactor(0);
    this.add.text(16, 42, HELP, { font: '14px sans-serif', color: '#c5cdf0' }).setScrollFactor(0);
  }

  private touch({ label, position, gameObject }: MatterJS.BodyType): void {
    if (label === 'spikes') this.respawn();
    if (label === 'flag') this.reachFlag(position);
    if (label === 'coin') {
      gameObject?.destroy();
      this.coins++;
      this.score.setText(
        this.coins < COINS ? `Coins: ${this.coins} of ${COINS}` : 'You have them all! R plays again.',
      );
    }
  }

  private respawn(): void {
    this.hero.fsm.Reset(this.checkpoint);
    this.pet.fsm.Reset(this.checkpoint);
    this.cameras.main.flash(200, 255, 122, 89);
  }

  private reachFlag({ x, y }: Vector): void {
    this.checkpoint = { x, y };
    // The pet rides no ferry and climbs no ladder, so it may have been left behind.
    if (Math.abs(this.pet.sprite.x - x) > 200) this.pet.fsm.Reset(this.checkpoint);
  }

  private toggleInspector(): void {
    if (this.inspector) this.closeInspector();
    else this.inspector = mountInspector(this.hero.fsm, { onClose: () => this.closeInspector() });
  }

  private closeInspector(): void {
    this.inspector?.Unmount();
    this.inspector = undefined;
  }
}
