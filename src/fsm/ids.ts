/** The character's built-in states. */
export enum StateID {
  CharacterIdle = 'CharacterIdle',
  CharacterWalk = 'CharacterWalk',
  CharacterJump = 'CharacterJump',
  CharacterFall = 'CharacterFall',
}

/** The transitions between the character's built-in states. */
export enum Transition {
  CharacterIdleToWalk = 'CharacterIdleToWalk',
  CharacterWalkToIdle = 'CharacterWalkToIdle',
  CharacterJump = 'CharacterJump',
  CharacterFall = 'CharacterFall',
  CharacterLandToIdle = 'CharacterLandToIdle',
  CharacterLandToWalk = 'CharacterLandToWalk',
}
