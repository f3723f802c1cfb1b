import { show } from '../../core/errors.js';
import { decompress, isCompression } from './decompress.js';
import type { Fields } from './Fields.js';
import type { Size } from './TiledMap.js';

const GID_BYTES = 4;

/** The global tile ids in `data`, which is that of the layer or of one of its chunks. */
export function decodeGids(data: unknown, size: Size, layer: Fields): ArrayLike<number> {
  const gids = decode(data, size, layer);
  if (gids.length !== size.width * size.height)
    layer.damaged(`has ${gids.length} tiles for ${size.width} × ${size.height} cells`);
  return gids;
}

function decode(data: unknown, size: Size, layer: Fields): ArrayLike<number> {
  if (Array.isArray(data)) return fromList(data, layer);
  if (typeof data !== 'string') layer.damaged('has no data');
  const encoding = layer.text('encoding');
  if (encoding === 'csv') return fromList(data.match(/[^\s,]+/g) ?? [], layer);
  if (encoding !== 'base64') layer.damaged(`has the unknown encoding ${show(encoding)}`);
  return fromBytes(unpack(fromBase64(data, layer), size, layer), layer);
}

function fromList(items: unknown[], layer: Fields): Uint32Array {
  const gids = new Uint32Array(items.length);
  items.forEach((item, index) => {
    const gid = Number(item);
    gids[index] = gid;
    // Some writers save a flipped tile's id as a signed number.
    if (gids[index] !== gid && (gid | 0) !== gid) layer.damaged(`has ${show(item)} as a tile`);
  });
  return gids;
}

function fromBase64(text: string, layer: Fields): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    layer.damaged('has data that is not base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function unpack(packed: Uint8Array, { width, height }: Size, layer: Fields): Uint8Array {
  const compression = layer.text('compression');
  if (compression === '') return packed;
  if (!isCompression(compression)) layer.damaged(`has the unknown compression ${show(compression)}`);
  let bytes: Uint8Array | undefined;
  try {
    bytes = decompress(packed, compression, width * height * GID_BYTES);
  } catch (error) {
    layer.damaged(`has ${compression} data that cannot be decompressed (${(error as Error).message})`);
  }
  return (
    bytes ?? layer.damaged(`is too large once decompressed: its limit is its own ${width} × ${height} cells`)
  );
}

function fromBytes(bytes: Uint8Array, layer: Fields): Uint32Array {
  if (bytes.length % GID_BYTES !== 0) layer.damaged('has data that ends in the middle of a tile');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(bytes.length / GID_BYTES).map((_, index) => view.getUint32(index * GID_BYTES, true));
}
