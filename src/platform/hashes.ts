export function sha256(data: string | Buffer): string {
  // Loaded on first use: it takes several milliseconds, and most post steps hash nothing.
  return process.getBuiltinModule('node:crypto').hash('sha256', data)
}

/** Tells whether a text has changed, without the cost of loading node:crypto. It is FNV-1a. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x1000193)
  return sum
}
