import { Gunzip, gunzipSync, gzipSync, Unzlib, unzlibSync, zlibSync } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';

interface Codec {
  open: (take: (block: Uint8Array) => void) => { push: (input: Uint8Array, isLast: boolean) => void };
  /** For input of one slice. An infinite map has thousands, and opening a stream for each is slow. */
  atOnce?: (input: Uint8Array) => Uint8Array;
  /** Whether the output is what the checksum at the end of the input says. */
  matches: (input: Uint8Array, output: Uint8Array) => boolean;
}

// fflate checks no checksum, but writes one when it packs, which at level 0 is only a copy. Tiled's zstd has none.
const CODECS = {
  zlib: {
    open: (take) => new Unzlib(take),
    atOnce: unzlibSync,
    matches: (input, output) => endAlike(input, zlibSync(output, { level: 0 }), 4),
  },
  gzip: {
    open: (take) => new Gunzip(take),
    atOnce: gunzipSync,
    matches: (input, output) => endAlike(input, gzipSync(output, { level: 0, mtime: 0 }), 8),
  },
  zstd: { open: (take) => new Unzstd(take), matches: () => true },
} satisfies Record<string, Codec>;

export type Compression = keyof typeof CODECS;

/** Deflate shrinks at most a thousandfold, so this much input overshoots the room by a few megabytes at most. */
const SLICE_BYTES = 4096;

/** The window of zstd's level 19. A larger one is of use only to data that is larger still. */
const ZSTD_WINDOW_BYTES = 2 ** 23;

/** Thrown to stop a decoder in the middle of a slice. */
class Overflow extends Error {}

export function isCompression(name: string): name is Compression {
  return Object.hasOwn(CODECS, name);
}

/** Gives undefined as soon as the output is known to need more than `room` bytes. Throws if the input is damaged. */
export function decompress(
  input: Uint8Array,
  compression: Compression,
  room: number,
): Uint8Array | undefined {
  if (compression === 'zstd' && zstdWindow(input) > Math.max(2 * room, ZSTD_WINDOW_BYTES)) return undefined;
  const codec: Codec = CODECS[compression];
  const output =
    codec.atOnce && input.length <= SLICE_BYTES ? codec.atOnce(input) : inSlices(input, codec, room);
  if (!output || output.length > room) return undefined;
  if (!codec.matches(input, output)) throw new Error('wrong checksum');
  return output;
}

function inSlices(input: Uint8Array, codec: Codec, room: number): Uint8Array | undefined {
  const buffer = new Uint8Array(room);
  let length = 0;
  const decoder = codec.open((block) => {
    if (length + block.length > room) throw new Overflow();
    buffer.set(block, length);
    length += block.length;
  });
  try {
    for (let start = 0; start < input.length; start += SLICE_BYTES)
      decoder.push(input.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= input.length);
  } catch (error) {
    if (error instanceof Overflow) return undefined;
    throw error;
  }
  return buffer.subarray(0, length);
}

function endAlike(one: Uint8Array, other: Uint8Array, count: number): boolean {
  return one.subarray(-count).join() === other.subarray(-count).join();
}

/** How much memory a frame asks for (RFC 8878, 3.1.1.1). fzstd grants up to 2 GB, and copies it all for each block. */
function zstdWindow(frame: Uint8Array): number {
  if (frame.subarray(0, 4).join() !== '40,181,47,253') throw new Error('no zstd header');
  const flags = frame[4];
  const isSingleSegment = flags & 0b100000;
  if (!isSingleSegment) return 2 ** (10 + (frame[5] >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 0b11];
  return frame.subarray(start, start + 2 ** (flags >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}
