import Phaser from 'phaser';

type Paint = (pen: Phaser.GameObjects.Graphics) => void;

/** A frame of the hero: where its two feet are, how far they are off the ground, and how far it stoops. */
type Pose = [back: number, front: number, lift: number, stoop: number];

// prettier-ignore
const POSES: Record<string, Pose[]> = {
  idle: [[4, 13, 0, 0], [4, 13, 0, 1]],
  walk: [[0, 17, 0, 1], [6, 11, 0, 0], [2, 15, 0, 1], [9, 8, 0, 0]],
  jump: [[2, 16, 5, 0]],
  fall: [[0, 17, 1, 0]],
  crouch: [[2, 15, 0, 20]],
  climb: [[4, 13, 4, 0], [4, 13, 0, 2]],
};

/** Draws the art, so that the game needs no files. A real one would load its own in `preload`. */
export class Boot extends Phaser.Scene {
  create(): void {
    this.texture('tiles', 64, 32, (pen) => {
      pen.fillStyle(0x4a3f55).fillRect(0, 0, 64, 32);
      pen.fillStyle(0x564a63).fillRect(6, 14, 8, 5).fillRect(50, 20, 9, 5);
      pen.fillStyle(0x6fcf7f).fillRect(0, 0, 32, 7);
    });
    this.texture('plank', 96, 12, (pen) => pen.fillStyle(0xc9995c).fillRoundedRect(0, 0, 96, 12, 4));
    this.texture('rung', 32, 16, (pen) => {
      pen.fillStyle(0xc9995c).fillRect(4, 0, 3, 16).fillRect(25, 0, 3, 16).fillRect(4, 0, 24, 3);
    });
    this.texture('crate', 28, 28, (pen) => {
      pen.fillStyle(0x8a5a2b).fillRect(0, 0, 28, 28).fillStyle(0xb57c3f).fillRect(4, 4, 20, 20);
    });
    this.texture('coin', 16, 16, (pen) => pen.fillStyle(0xffd54a).fillCircle(8, 8, 8));
    this.texture('spikes', 32, 16, (pen) => {
      pen.fillStyle(0xdfe4f5).fillTriangle(0, 16, 8, 0, 16, 16).fillTriangle(16, 16, 24, 0, 32, 16);
    });
    this.texture('flag', 28, 64, (pen) => {
      pen.fillStyle(0xdfe4f5).fillRect(0, 0, 3, 64).fillStyle(0x6fcf7f).fillTriangle(3, 2, 28, 12, 3, 22);
    });
    this.texture('hills', 512, 256, (pen) => {
      pen
        .fillStyle(0x2f3a60)
        .fillTriangle(0, 256, 180, 0, 400, 256)
        .fillTriangle(240, 256, 390, 80, 512, 256);
    });
    this.texture('pet', 22, 20, (pen) => {
      pen.fillStyle(0x8fd3ff).fillRoundedRect(0, 0, 22, 20, 8).fillStyle(0x161a2b).fillCircle(16, 7, 2);
    });
    for (const [key, poses] of Object.entries(POSES)) {
      const frames = poses.map((pose, i) => this.texture(`${key}${i}`, 24, 44, (pen) => drawHero(pen, pose)));
      this.anims.create({ key, frames, frameRate: 2 * poses.length, repeat: -1 });
    }
    this.scene.start('play');
  }

  private texture(key: string, width: number, height: number, paint: Paint): { key: string } {
    const pen = this.add.graphics();
    paint(pen);
    pen.generateTexture(key, width, height).destroy();
    return { key };
  }
}

function drawHero(pen: Phaser.GameObjects.Graphics, [back, front, lift, stoop]: Pose): void {
  pen
    .fillStyle(0xb8452f)
    .fillRect(back, 32, 7, 12 - lift)
    .fillRect(front, 32, 7, 12 - lift);
  pen.fillStyle(0xff7a59).fillRoundedRect(0, stoop, 24, 36 - stoop, 8);
  pen.fillStyle(0xffffff).fillCircle(17, stoop + 9, 4);
  pen.fillStyle(0x161a2b).fillCircle(18, stoop + 9, 2);
}
