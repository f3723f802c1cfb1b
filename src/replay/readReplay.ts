import { checkKeys, isObject } from '../core/checks.js';
import { refuse, show } from '../core/errors.js';
import { isCount } from '../input/InputSnapshot.js';
import { CHECKSUM_LENGTH, NOT_A_DIGIT } from './checksum.js';
import { unwrapOddNumber } from './exactJson.js';
import { applyChange, AT_REST, FORMAT, MAX_CHARACTERS, MAX_STEPS, VERSION } from './Replay.js';
import type { Change, Frame, Replay } from './Replay.js';

const NOT_A_REPLAY = 'this is not a replay. Give the contents of a file made by ReplayRecorder.Export()';
const FILE_KEYS = ['format', 'version', 'length', 'actions', 'setup', 'changes', 'precision', 'checksums'];
const CHANGE_KEYS = ['step', 'dt', 'stick', 'held', 'presses', 'events'];

function refuseFile(reason: string, cause?: unknown): never {
  throw new Error(`Cannot load the replay: ${reason}.`, cause ? { cause } : undefined);
}

function expectThat(isSound: boolean, field: string, allowed: string): asserts isSound {
  if (!isSound) refuseFile(`it is damaged, as ${field} must be ${allowed}. Export it again`);
}

/** The one way in for a file: its text, its bytes or its parsed JSON. Whatever it returns is safe to play. */
export function readReplay(file: string | object): Replay {
  if (typeof file !== 'string' && typeof file !== 'object') {
    refuse('load the replay', 'file', "a replay's text, bytes or parsed JSON", file);
  }
  const json = typeof file === 'string' ? parse(file) : isBytes(file) ? parse(decode(file)) : file;
  const { format, version, length, actions, changes, checksums, precision, setup } = (json ?? {}) as Record<
    string,
    unknown
  >;
  if (format !== FORMAT) refuseFile(NOT_A_REPLAY);
  if (isCount(version) && version > VERSION) {
    refuseFile(
      `it is of version ${version}, newer than the ${VERSION} that this package reads. Update matter-character`,
    );
  }
  checkKeys('load the replay', 'the file', json, FILE_KEYS);
  expectThat(isCount(version) && version >= 1, 'version', 'a whole number from 1');
  expectThat(isCount(length), 'length', 'a whole number');
  if (length > MAX_STEPS) refuseFile(`it has ${length} steps, over the limit of ${MAX_STEPS}`);
  expectThat(Array.isArray(actions) && actions.every(isActionName), 'actions', 'a list of names');
  expectThat(
    Array.isArray(changes) && changes.length > 0 === length > 0,
    'changes',
    'a list that starts at step 0',
  );
  expectThat(
    typeof checksums === 'string' &&
      (checksums === '' || checksums.length === length * CHECKSUM_LENGTH) &&
      !NOT_A_DIGIT.test(checksums),
    'checksums',
    `empty, or ${CHECKSUM_LENGTH} characters for each of its ${length} steps`,
  );
  expectThat(isSize(precision), 'precision', 'a number, 0 or more');
  return {
    length,
    actions,
    frames: readFrames(changes, length, new Set(actions)),
    checksums,
    precision,
    setup: setup === undefined ? undefined : JSON.parse(JSON.stringify(setup), unwrapOddNumber),
  };
}

function isActionName(name: unknown): boolean {
  return typeof name === 'string' && name !== '' && name !== 'inputV';
}

function isSize(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

function isBytes(file: object): file is Uint8Array | ArrayBuffer {
  return ArrayBuffer.isView(file) || Object.prototype.toString.call(file) === '[object ArrayBuffer]';
}

function checkSize(size: number): void {
  if (size > MAX_CHARACTERS) refuseFile(`it is too large, at over the limit of ${MAX_CHARACTERS / 1e6} MB`);
}

/** Windows tools save text as UTF-16 with a byte order mark. */
function decode(bytes: Uint8Array | ArrayBuffer): string {
  checkSize(bytes.byteLength);
  const [first] = ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
  return new TextDecoder(first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
}

function parse(file: string): unknown {
  checkSize(file.length);
  // A byte order mark counts as white space here.
  const text = file.trim();
  if (text === '') refuseFile('it is empty');
  if (text.slice(0, 8).includes('\0') && text.slice(0, 8).includes('{')) {
    refuseFile('it was saved as UTF-16 but read as UTF-8. Give its bytes instead of its text');
  }
  if (!text.startsWith('{')) refuseFile(NOT_A_REPLAY);
  try {
    return JSON.parse(text);
  } catch (error) {
    const isOurs = text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text);
    const damage = `it is cut short or damaged (${(error as Error).message}). Copy or export it again`;
    refuseFile(isOurs ? damage : NOT_A_REPLAY, error);
  }
}

function readFrames(changes: Change[], length: number, actions: Set<string>): Frame[] {
  let before = AT_REST;
  return changes.map((change, index) => {
    if (isObject(change)) checkKeys('load the replay', `changes[${index}]`, change, CHANGE_KEYS);
    const { step, stick = [0, 0], held = [], presses = [], events = [] } = change ?? {};
    const isInOrder = index === 0 ? step === 0 : isCount(step) && step > before.step && step < length;
    expectThat(isInOrder, `changes[${index}].step`, `in order from 0 to ${length - 1}, not ${show(step)}`);
    const isStick = Array.isArray(stick) && stick.length === 2 && stick.every(Number.isFinite);
    expectThat(isStick, `the stick of step ${step}`, 'two numbers');
    expectThat([held, presses].every(Array.isArray), `the actions of step ${step}`, 'in lists');
    for (const name of [...held, ...presses]) {
      expectThat(actions.has(name), `the actions of step ${step}`, `among its "actions", not ${show(name)}`);
    }
    expectThat(Array.isArray(events), `the events of step ${step}`, 'a list');
    before = applyChange(before, change);
    expectThat(isSize(before.dt), `the dt of step ${step}`, 'a number, 0 or more');
    return before;
  });
}
