import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

export const NODE_VERSION = '24.16.0'
const PACKAGE = `node-linux-${process.arch}`
const PREFIX = path.join(import.meta.dirname, '../.tools/official-node', NODE_VERSION)
/** The build that GitHub's runner uses. conda-forge's takes more than twice as long to start. */
export const OFFICIAL_NODE = path.join(PREFIX, 'node_modules', PACKAGE, 'bin/node')

export function installOfficialNode(): void {
  if (fs.existsSync(OFFICIAL_NODE)) return
  const install = ['install', '--silent', '--ignore-scripts', '--prefix', PREFIX]
  execFileSync('npm', [...install, `${PACKAGE}@${NODE_VERSION}`], { stdio: 'inherit' })
}
