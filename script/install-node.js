// This is plain JavaScript because it runs before Node 24 is there.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath, URL } from 'node:url'

export const NODE_VERSION = '24.16.0'

const PACKAGE = `node-linux-${process.arch}`
const PREFIX = fileURLToPath(new URL(`../.tools/official-node/${NODE_VERSION}`, import.meta.url))

/** The build that GitHub's runner uses. Others can take more than twice as long to start. */
export const OFFICIAL_NODE = path.join(PREFIX, 'node_modules', PACKAGE, 'bin/node')

/** On Linux, installs the official build through npm unless it is there. Returns whether it runs on this machine. */
export function installOfficialNode() {
  if (process.platform !== 'linux') return false
  if (!fs.existsSync(OFFICIAL_NODE)) {
    console.error(`Installing Node ${NODE_VERSION} through npm into .tools/`)
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error', '--prefix', PREFIX]
    spawnSync('npm', ['install', ...flags, `${PACKAGE}@${NODE_VERSION}`], {
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  }
  return spawnSync(OFFICIAL_NODE, ['--version']).status === 0
}
