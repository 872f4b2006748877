// A file of dist/ whose name ends in .zst is stored compressed. Builds are compared by what such a file holds, because
// two versions of zstd can compress it differently.
import fs from 'node:fs'
import zlib from 'node:zlib'

const SMALLEST = { params: { [zlib.constants.ZSTD_c_compressionLevel]: 19 } }

export function writeShipped(file: string, content: Buffer): void {
  fs.writeFileSync(file, file.endsWith('.zst') ? zlib.zstdCompressSync(content, SMALLEST) : content)
}

export function readShipped(file: string): Buffer {
  const stored = fs.readFileSync(file)
  return file.endsWith('.zst') ? zlib.zstdDecompressSync(stored) : stored
}
