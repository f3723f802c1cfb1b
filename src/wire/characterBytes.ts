// The bytes are: the version, a hash of the kind of character, the machine, the controller, and a checksum of all that.
import { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { VERSION as CONTROLLER_VERSION } from '../controller/snapshot.js';
import { fail, refuse } from '../core/errors.js';
import { hashOfIntegers, hashOfText } from '../core/hash.js';
import { checkSnapshot } from '../fsm/snapshots.js';
import { readController, writeController } from './controllerBytes.js';
import { hashOfStates, readMachine, writeMachine } from './machineBytes.js';
import { Reader, refuseDamaged } from './Reader.js';
import { Writer } from './Writer.js';

/** Raise it with any change to what this folder writes, or to what the package's own states save. */
const FORMAT = 2;
const VERSION = FORMAT + CONTROLLER_VERSION;
const CHECKSUM_BYTES = 4;

/** A character's controller and machine as bytes, to send to the same version of this package. */
export function saveCharacter<S, T>(fsm: CharacterStateMachine<S, T>): Uint8Array {
  checkCharacter('save a character', fsm);
  const writer = new Writer();
  writer.bytes.push(VERSION);
  writer.word(kindOf(fsm));
  const machine = fsm.Save();
  writeMachine(writer, fsm, machine);
  writeController(writer, fsm.controller.Save(), machine.deltaTime);
  writer.word(hashOfIntegers(writer.bytes));
  return new Uint8Array(writer.bytes);
}

/**
 * Restores a controller and its machine from the bytes of `saveCharacter`. Put the game's own platforms back first.
 * If the bytes are refused, neither changes.
 */
export function restoreCharacter<S, T>(fsm: CharacterStateMachine<S, T>, bytes: Uint8Array): void {
  const doing = 'restore a character';
  checkCharacter(doing, fsm);
  const reader = open(doing, bytes);
  if (reader.word() !== kindOf(fsm)) {
    fail(
      doing,
      'the bytes are of another kind of character',
      'Give both the same size and view, and the same states and moves in the same order.',
    );
  }
  const machine = readMachine(reader, fsm);
  const controller = readController(reader, fsm.controller.shapeName, machine.deltaTime);
  if (!reader.isAtEnd) refuseDamaged();
  // The controller checks before it changes, so after this neither can refuse alone.
  checkSnapshot(fsm, machine);
  fsm.controller.Restore(controller);
  fsm.Restore(machine);
}

/** Checks the version and the checksum, and gives a reader of what lies between. */
function open(doing: string, bytes: Uint8Array): Reader {
  if (bytes?.[Symbol.toStringTag] !== 'Uint8Array') {
    refuse(doing, 'bytes', 'a Uint8Array from saveCharacter (wrap an ArrayBuffer in one)', bytes);
  }
  if (bytes.length <= CHECKSUM_BYTES) refuseDamaged();
  if (bytes[0] !== VERSION) {
    fail(
      doing,
      `the bytes are of version ${bytes[0]}, and this package reads version ${VERSION}`,
      'Use the same version of matter-character at both ends.',
    );
  }
  const end = bytes.length - CHECKSUM_BYTES;
  if (new Reader(bytes.subarray(end)).word() !== hashOfIntegers(bytes.subarray(0, end))) refuseDamaged();
  return new Reader(bytes.subarray(1, end));
}

function kindOf<S, T>(fsm: CharacterStateMachine<S, T>): number {
  return hashOfStates(fsm, hashOfText(fsm.controller.shapeName));
}

function checkCharacter(doing: string, fsm: unknown): void {
  if (!(fsm instanceof CharacterStateMachine)) refuse(doing, 'fsm', 'a CharacterStateMachine', fsm);
}
