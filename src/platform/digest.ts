export function sha256(data: string | Buffer): string {
  // Loaded on first use: it takes several milliseconds, and most post steps hash nothing.
  return process.getBuiltinModule('node:crypto').hash('sha256', data)
}
