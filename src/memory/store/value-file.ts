// Files that only the steps and hooks of this action read back. Each holds a length, the value serialized without its
// buffers, and then those buffers, so that neither writing nor reading copies all of them at once.
import fs from 'node:fs'
import { readShared } from './shared-bytes.ts'
import { withOpen } from '../../platform/files.ts'

const HEADER_BYTES = 4

export function writeValue(file: string, value: unknown): void {
  const buffers: Buffer[] = []
  const serializer = new (process.getBuiltinModule('node:v8').DefaultSerializer)()
  Object.assign(serializer, {
    _writeHostObject(buffer: Buffer): void {
      buffers.push(buffer)
      serializer.writeUint32(buffer.length)
    },
  })
  serializer.writeHeader()
  serializer.writeValue(value)
  const outline = serializer.releaseBuffer()
  const header = Buffer.alloc(HEADER_BYTES)
  header.writeUInt32LE(outline.length)

  const parts = [header, outline, ...buffers]
  // A hook can run as another user of the group.
  withOpen(fs.openSync(file, 'w', 0o640), (descriptor) => {
    const size = parts.reduce((total, { length }) => total + length, 0)
    if (fs.writevSync(descriptor, parts) < size) throw new Error(`The disk has no room for ${file}.`)
  })
}

export function readValue<T>(file: string): T {
  return withOpen(fs.openSync(file, 'r'), (descriptor) => {
    const outline = readShared(descriptor, readShared(descriptor, HEADER_BYTES).readUInt32LE())
    const deserializer = new (process.getBuiltinModule('node:v8').DefaultDeserializer)(outline)
    Object.assign(deserializer, { _readHostObject: () => readShared(descriptor, deserializer.readUint32()) })
    deserializer.readHeader()
    return deserializer.readValue() as T
  })
}
