// A step meets each note several times: in its records, in the store, in copies of the store and in cache entries.
// Everything is read into one scratch space and kept only if it is new, so that the memory is held once.
import fs from 'node:fs'
import { MIB } from '../../platform/files.ts'

const MAX_SCRATCH_BYTES = 256 * MIB
const RESTING_BYTES = MIB
/** V8 lets garbage grow to 64 MiB and more before it collects. A large memory leaves no room for that. */
const THRIFTY_FLAGS = [
  { fromBytes: 4 * MIB, flag: '--semi-space-growth-factor=1' },
  { fromBytes: 16 * MIB, flag: '--heap-growing-percent=20' },
]

const byChecksum = new Map<number, Buffer>()
let space: ArrayBuffer | undefined
let keptBytes = 0

/** The start of the scratch space, which keeps what it holds when it grows. It is valid until `keepScratch`. */
export function scratch(size: number): Buffer {
  space ??= new ArrayBuffer(RESTING_BYTES, { maxByteLength: MAX_SCRATCH_BYTES })
  if (size > space.byteLength) space.resize(size)
  return Buffer.from(space, 0, size)
}

/** The first bytes of the scratch space, as a buffer that may be shared and so must never be changed. */
export function keepScratch(size: number): Buffer {
  const bytes = scratch(size)
  const checksum = process.getBuiltinModule('node:zlib').crc32(bytes)
  const known = byChecksum.get(checksum)
  const kept = known?.equals(bytes) ? known : rememberBytes(checksum, bytes)
  if (size > RESTING_BYTES) space?.resize(RESTING_BYTES)
  return kept
}

function rememberBytes(checksum: number, bytes: Buffer): Buffer {
  const copy = Buffer.from(bytes)
  byChecksum.set(checksum, copy)
  for (const { fromBytes, flag } of THRIFTY_FLAGS)
    if (keptBytes < fromBytes && keptBytes + copy.length >= fromBytes)
      process.getBuiltinModule('node:v8').setFlagsFromString(flag)
  keptBytes += copy.length
  return copy
}

/** Reads up to `size` bytes from where the file is open. */
export function readShared(descriptor: number, size: number): Buffer {
  const into = scratch(size)
  let filled = 0
  while (filled < size) {
    const read = fs.readSync(descriptor, into, filled, size - filled, null)
    if (read === 0) break
    filled += read
  }
  return keepScratch(filled)
}
