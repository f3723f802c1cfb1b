import Phaser from 'phaser';

export class Pause extends Phaser.Scene {
  constructor() {
    super('pause');
  }

  create(): void {
    const { width, height } = this.scale;
    this.add.rectangle(0, 0, width, height, 0x000000, 0.5).setOrigin(0);
    this.add.text(width / 2, height / 2, 'Paused', { font: '40px sans-serif' }).setOrigin(0.5);
    this.input.keyboard?.once('keydown-ESC', () => this.scene.stop().resume('play'));
  }
}
