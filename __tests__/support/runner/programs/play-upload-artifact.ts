// Does what actions/upload-artifact v7 does, with a folder in place of GitHub. It finds files with the same library.
import * as core from '@actions/core'
import * as glob from '@actions/glob'
import fs from 'node:fs'
import path from 'node:path'

const REFUSED_IN_PATH = /[":<>|*?\r\n]/

function isInside(folder: string, file: string): boolean {
  return !path.relative(folder, file).startsWith(`..${path.sep}`) && path.relative(folder, file) !== '..'
}

/** The folder that becomes the top of the artifact. */
function rootOf(searchPaths: string[], files: string[]): string {
  let root = searchPaths[0] ?? ''
  while (!searchPaths.every((searchPath) => isInside(root, searchPath))) root = path.dirname(root)
  return files.includes(root) ? path.dirname(root) : root
}

function reportNoFiles(): void {
  const report = { warn: core.warning, error: core.setFailed, ignore: core.info }
  const choice = (core.getInput('if-no-files-found') || 'warn') as keyof typeof report
  report[choice]('No files were found, so no artifact was uploaded.')
}

async function upload(): Promise<void> {
  const globber = await glob.create(core.getInput('path', { required: true }), {
    followSymbolicLinks: true,
    omitBrokenSymbolicLinks: true,
    excludeHiddenFiles: core.getInput('include-hidden-files') !== 'true',
  })
  const files = (await globber.glob()).filter((file) => !fs.statSync(file).isDirectory())
  if (files.length === 0) return reportNoFiles()

  const { hostname } = new URL(process.env.GITHUB_SERVER_URL ?? 'https://github.com')
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname))
    throw new Error('This release does not work on GitHub Enterprise Server.')
  const name = core.getInput('name') || 'artifact'
  if (REFUSED_IN_PATH.test(name) || /[\\/]/.test(name))
    throw new Error(`The artifact name is not valid: ${name}`)
  const root = rootOf(globber.getSearchPaths(), files)
  const names = files.map((file) => path.relative(root, file))
  const refused = names.find((file) => REFUSED_IN_PATH.test(file))
  if (refused) throw new Error(`The path of a file in the artifact is not valid: ${refused}`)

  const artifact = path.join(process.env.STAND_IN_ARTIFACTS ?? '', process.env.GITHUB_RUN_ID ?? '', name)
  if (core.getInput('overwrite') === 'true') fs.rmSync(artifact, { recursive: true, force: true })
  if (fs.existsSync(artifact)) throw new Error(`This run has an artifact named ${name} already.`)
  for (const file of names) {
    fs.mkdirSync(path.dirname(path.join(artifact, file)), { recursive: true })
    // An artifact holds what a link points to, and keeps no permissions.
    fs.writeFileSync(path.join(artifact, file), fs.readFileSync(path.join(root, file)))
  }
}

await upload().catch((error: Error) => core.setFailed(error))
