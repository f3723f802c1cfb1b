import { CloseCode, Protocol } from '@colyseus/core';
import { Metadata } from '@colyseus/schema';
import { WebSocket } from 'ws';
import { Command } from '../game/state.js';

const SIGNALS: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const FIELDS = Object.keys(Metadata.getFields(Command)).length;
/** The bit that a changed field's index may carry. */
const ADDED = 0x80;

/** A command is its code, and then an index and a value, of a byte each, for every field that has changed. */
export const LONGEST_FRAME = 1 + 2 * FIELDS;

/**
 * Hangs up on any frame that this game's client would not send. Colyseus decodes whatever comes, in any format
 * that it knows, before a room has a say; and three bytes of bad "unreliable input" make it loop for ever.
 */
export class StrictSocket extends WebSocket {
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message' || isExpected(args[0] as Buffer)) return super.emit(event, ...args);
    this.close(CloseCode.WITH_ERROR);
    return false;
  }
}

function isExpected([code, ...body]: Buffer): boolean {
  if (code !== Protocol.ROOM_INPUT_RELIABLE) return SIGNALS.includes(code) && body.length === 0;
  return body.length % 2 === 0 && body.every((byte, i) => i % 2 === 1 || (byte & ~ADDED) < FIELDS);
}
