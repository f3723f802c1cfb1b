/** The kind of each parameter, by name. */
export type ParameterKinds = Record<string, 'bool' | 'integer' | 'float' | 'trigger'>;

/**
 * The names of the parameters of one kind.
 * @inline
 */
export type NamesOf<P, Kind> = { [Name in keyof P]: Kind extends P[Name] ? Name : never }[keyof P] & string;

/** The value of each parameter, by name. A trigger is true from being set until it is spent. */
export type ParameterValues<P> = {
  readonly [Name in keyof P]: P[Name] extends 'integer' | 'float' ? number : boolean;
};

export interface AnimationClip<E extends string = string> {
  /** Seconds. */
  duration: number;
  /** Whether it starts again at its end. Otherwise it holds its last pose. */
  loop?: boolean;
  /** Points to be told of through `OnEvent`, in seconds from the clip's start. */
  events?: readonly { name: E; time: number }[];
}

/** Applies when all of `trigger`, `when` and `exitTime` that it has are met. */
export interface AnimatorTransition<C extends string = string, P = ParameterKinds> {
  /** The clips it leaves. Default: any. */
  from?: C | readonly C[];
  to: C;
  /** Must be set, and is spent by taking the transition. */
  trigger?: NamesOf<P, 'trigger'>;
  when?: (parameters: ParameterValues<P>) => boolean;
  /** How much of the clip must have played, from 0 to 1. A loop can leave only as it passes that point. */
  exitTime?: number;
  /** Seconds of cross-fade. Default: 0, a cut. */
  fade?: number;
}

export interface AnimatorOptions<C extends string, P, E extends string> {
  /** The first plays first. */
  clips: Record<C, AnimationClip<E>>;
  /** Each starts at 0 or false. */
  parameters?: P;
  /** In order of priority: the first that applies wins. */
  transitions?: readonly AnimatorTransition<NoInfer<C>, NoInfer<P>>[];
}

/** The options with their names untyped, as the animator's insides see them. */
export type AnyOptions = AnimatorOptions<string, ParameterKinds, string>;
