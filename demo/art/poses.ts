/** One frame of a character. Angles are in radians; a limb at 0 hangs down, and positive swings it forward. */
export interface Pose {
  bob: number;
  lean: number;
  /** Above 1 is tall and thin. */
  stretch: number;
  frontLeg: number;
  backLeg: number;
  arm: number;
  /** The length of a second arm, which reaches past the head. At 0 it is hidden. */
  reach: number;
  farArm: number;
  /** Turns the head against the body. Positive looks up. */
  chin: number;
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
  reach: 0,
  farArm: 0,
  chin: 0,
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

/** On all fours, and low enough for a gap of one tile. */
const prone: Partial<Pose> = { lean: 1.3, chin: 1.2, bob: 10.5, stretch: 0.86, tail: -1.7, wind: -0.1 };
const armsUp: Partial<Pose> = { arm: -2.5, farArm: 2.62, reach: 31 };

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
  kick: oneShot(1, 0.2, () => ({
    lean: 0.4,
    stretch: 1.08,
    frontLeg: 1.2,
    backLeg: -1.1,
    arm: 2,
    tail: -0.9,
    wind: 0.5,
    eyes: 'fierce',
  })),
  crouch: oneShot(1, 0.2, () => ({ ...prone, frontLeg: 0.9, backLeg: 0.6, arm: 1.5 })),
  crawl: cycle(6, 0.5, (wave) => ({
    ...prone,
    frontLeg: 0.6 + wave * 0.7,
    backLeg: 0.6 - wave * 0.7,
    arm: 1.4 - wave * 0.7,
  })),
  climb: cycle(6, 0.45, (wave) => ({
    bob: wave,
    chin: 0.35,
    frontLeg: 0.9 + wave * 0.7,
    backLeg: 0.9 - wave * 0.7,
    arm: 1.7 - wave * 0.6,
    farArm: 2.15 + wave * 0.25,
    reach: 24 + wave * 3,
    tail: -0.7,
  })),
  tread: cycle(4, 0.9, (wave) => ({
    bob: wave,
    frontLeg: 0.3 + wave * 0.5,
    backLeg: -0.3 - wave * 0.5,
    arm: 1.4 + wave * 0.4,
    tail: -0.3,
    wind: 0.9,
  })),
  swim: cycle(6, 0.6, (wave, progress) => ({
    lean: 1.05,
    chin: 0.85,
    frontLeg: wave * 0.6,
    backLeg: -wave * 0.6,
    arm: -progress * 2 * Math.PI,
    tail: wave * 0.2 - 1.4,
    wind: wave * 0.15,
  })),
  hang: cycle(4, 1.2, (wave) => ({
    stretch: 1.04,
    chin: 0.4,
    frontLeg: 0.5 + wave * 0.2,
    backLeg: -wave * 0.2,
    arm: 1.9,
    farArm: 2.5,
    reach: 28,
    tail: wave * 0.1 - 0.8,
  })),
  heave: oneShot(1, 0.2, () => ({ lean: 0.45, frontLeg: 1.7, backLeg: -0.2, arm: 0.9, eyes: 'fierce' })),
  swing: oneShot(1, 0.2, () => ({
    farArm: 3.15,
    reach: 38,
    frontLeg: 1.4,
    backLeg: 1,
    arm: 2.2,
    tail: -0.6,
    wind: 1,
  })),
  lift: oneShot(1, 0.2, () => ({ ...armsUp, frontLeg: 0.3, backLeg: -0.3 })),
  carry: cycle(6, 0.42, (wave) => ({ ...armsUp, frontLeg: wave, backLeg: -wave, tail: -0.3, wind: 0.6 })),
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
