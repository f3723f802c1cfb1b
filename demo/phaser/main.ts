import Phaser from 'phaser';
import { CharacterPlugin } from 'matter-character/phaser';
import { Boot } from './Boot.js';
import { Pause } from './Pause.js';
import { Play } from './Play.js';

export const game = new Phaser.Game({
  width: 960,
  height: 480,
  backgroundColor: '#27304f',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: 'matter' },
  plugins: { scene: [{ key: 'characters', plugin: CharacterPlugin, mapping: 'characters' }] },
  scene: [Boot, Play, Pause],
});
