import { crc32, deflateSync } from 'node:zlib';
import type { Pixels } from '../src/shell/pixel-art.ts';

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_RGBA = Buffer.of(8, 6, 0, 0, 0);
const UNFILTERED = Buffer.of(0);

export function encodePng({ width, height, data }: Pixels): Buffer {
  const stride = data.length / height;
  const lines = Array.from({ length: height }, (_, y) => [
    UNFILTERED,
    Buffer.from(data.buffer, y * stride, stride),
  ]);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGBA),
    chunk('IDAT', deflateSync(Buffer.concat(lines.flat()))),
    chunk('IEND'),
  ]);
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
