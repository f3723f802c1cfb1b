/** One frame of a character. Angles are in radians; a limb at 0 hangs down, and positive swings it forward. */
export interface Pose {
  bob: number;
  lean: number;
  /** Above 1 is tall and thin. */
  stretch: number;
  frontLeg: number;
  backLeg: number;
  arm: number;
  tail: number;
  /** How far the scarf streams behind, from 0 to 1. */
  wind: number;
  eyes: 'open' | 'shut' | 'fierce';
}

interface Motion {
  frames: number;
  seconds: number;
  loop: boolean;
  /** `wave` is the sine of the clip's phase, and `progress` runs from 0 to 1. */
  pose(wave: number, progress: number): Partial<Pose>;
}

export const restingPose: Pose = {
  bob: 0,
  lean: 0,
  stretch: 1,
  frontLeg: 0.1,
  backLeg: -0.1,
  arm: 0.15,
  tail: 0,
  wind: 0,
  eyes: 'open',
};

function cycle(frames: number, seconds: number, pose: Motion['pose']): Motion {
  return { frames, seconds, loop: true, pose };
}

function oneShot(frames: number, seconds: number, pose: Motion['pose']): Motion {
  return { frames, seconds, loop: false, pose };
}

export const motions = {
  idle: cycle(10, 1.6, (wave, progress) => ({
    bob: wave * 0.7,
    tail: wave * 0.15,
    eyes: progress > 0.85 ? 'shut' : 'open',
  })),
  walk: cycle(8, 0.42, (wave) => ({
    bob: -Math.abs(wave) * 2,
    lean: 0.1,
    frontLeg: wave,
    backLeg: -wave,
    arm: -wave,
    tail: wave * 0.12 - 0.3,
    wind: 0.7 + wave * 0.15,
  })),
  jump: oneShot(3, 0.24, (_, progress) => ({
    stretch: 1.14 - progress * 0.16,
    frontLeg: 1.1,
    backLeg: -0.5,
    arm: -0.9,
    tail: -0.8,
    wind: 0.2,
  })),
  fall: cycle(4, 0.3, (wave) => ({
    frontLeg: 0.5 + wave * 0.15,
    backLeg: -0.5,
    arm: -2 + wave * 0.25,
    tail: 0.35,
    wind: 1.3 + wave * 0.15,
  })),
  dash: oneShot(1, 0.2, () => ({
    lean: 0.55,
    stretch: 0.95,
    frontLeg: -0.5,
    backLeg: -1,
    arm: -1.3,
    tail: -1,
    wind: 0.7,
    eyes: 'fierce',
  })),
  slide: oneShot(1, 0.2, () => ({ lean: -0.14, frontLeg: 1.3, backLeg: 0.8, arm: 2, tail: 0.3, wind: 1.4 })),
  spin: oneShot(8, 0.34, (_, progress) => ({
    lean: progress * 2 * Math.PI + 0.7,
    stretch: 0.9,
    frontLeg: 1.3,
    backLeg: 1,
    arm: 1,
    wind: 1,
    eyes: 'shut',
  })),
  windUp: oneShot(1, 0.2, () => ({ lean: -0.2, frontLeg: 0.5, backLeg: -0.5, arm: 3.3, eyes: 'fierce' })),
  sleep: cycle(4, 2, (wave) => ({ lean: 0.18, bob: 2 + wave * 0.8, eyes: 'shut' })),
  attack: oneShot(4, 0.24, (_, progress) => ({
    lean: progress * 0.5 - 0.12,
    frontLeg: 0.6,
    backLeg: -0.6,
    arm: 3 - progress * 3,
    wind: 0.8,
    eyes: 'fierce',
  })),
  hurt: oneShot(1, 0.2, () => ({
    lean: -0.4,
    frontLeg: 0.9,
    backLeg: 0.4,
    arm: 1.8,
    wind: 1.3,
    eyes: 'shut',
  })),
  dead: oneShot(1, 0.2, () => ({ lean: -Math.PI / 2, bob: 12, arm: 1, tail: -1.2, eyes: 'shut' })),
};

export type ClipName = keyof typeof motions;
