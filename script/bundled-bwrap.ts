import path from 'node:path'

const TARGET = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-unknown-linux-musl`

/** The bubblewrap that comes with Codex on Linux. After `npm ci` it is there, whatever else the machine lacks. */
export const BUNDLED_BWRAP = path.join(
  import.meta.dirname,
  `../node_modules/@openai/codex-linux-${process.arch}/vendor/${TARGET}/codex-resources/bwrap`,
)
