/** One oscillator's glide from one pitch to another, in hertz, which fades as it goes. */
export interface Note {
  wave: OscillatorType;
  from: number;
  to: number;
  seconds: number;
  /** Seconds after the cue. */
  delay?: number;
  /** From 0 to 1. */
  volume: number;
}

function glide(wave: OscillatorType, from: number, to: number, seconds: number, volume: number): Note[] {
  return [{ wave, from, to, seconds, volume }];
}

/** Pitches are in semitones from the A above middle C. */
function melody(wave: OscillatorType, pitches: number[], beat: number, volume: number): Note[] {
  return pitches.map((pitch, index) => {
    const hertz = 440 * 2 ** (pitch / 12);
    return { wave, from: hertz, to: hertz, seconds: beat * 3, delay: beat * index, volume };
  });
}

export const tunes = {
  jump: glide('triangle', 260, 560, 0.16, 0.7),
  spin: glide('triangle', 420, 940, 0.2, 0.6),
  land: glide('sine', 150, 60, 0.09, 0.7),
  dash: glide('sawtooth', 700, 140, 0.18, 0.25),
  slash: glide('sawtooth', 1500, 380, 0.1, 0.2),
  hit: glide('square', 240, 80, 0.12, 0.35),
  hurt: glide('sawtooth', 320, 70, 0.32, 0.5),
  fall: glide('triangle', 760, 90, 0.7, 0.8),
  splash: glide('sine', 520, 110, 0.25, 0.6),
  grab: glide('triangle', 200, 330, 0.07, 0.6),
  bell: melody('sine', [7, 19], 0.3, 0.6),
  rumble: glide('sawtooth', 80, 34, 1.4, 0.6),
  coin: melody('square', [14, 19], 0.07, 0.18),
  flag: melody('triangle', [3, 7, 10], 0.08, 0.5),
  won: melody('triangle', [3, 7, 10, 15, 10, 15, 19], 0.11, 0.6),
  lost: melody('triangle', [-2, -5, -9, -14], 0.2, 0.7),
  choose: glide('sine', 660, 720, 0.05, 0.3),
};

export type Cue = keyof typeof tunes;
