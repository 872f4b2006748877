import fs from 'node:fs'
import path from 'node:path'
import { installerLinkFolders, PACKAGES } from '../../codex/home-layout.ts'
import { isInside, isLink, readablePathsIn, realPath, statsOf } from '../../platform/files.ts'
import type { CopiedHome } from './guarded-home.ts'

/** Moves what Codex's installer unpacked in a copy to the original, and points the links to the program there. */
export function rescuePackages({ home, original }: CopiedHome): void {
  const from = path.join(home, PACKAGES)
  const to = path.join(original, PACKAGES)
  if (!statsOf(from)) return
  const repoint = (link: string, newLink: string = link): void => {
    const target = path.resolve(path.dirname(link), fs.readlinkSync(link))
    if (!isInside(from, target)) return
    fs.rmSync(newLink, { force: true })
    fs.symlinkSync(path.join(to, path.relative(from, target)), newLink, 'junction')
  }
  const move = (source: string, target: string): void => {
    if (isLink(source)) return repoint(source, target)
    if (!statsOf(source)?.isDirectory()) {
      if (!statsOf(target)) fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE)
      return
    }
    fs.mkdirSync(target, { recursive: true })
    for (const name of fs.readdirSync(source)) move(path.join(source, name), path.join(target, name))
  }
  move(from, to)

  // A large package is only linked into the copy, so the installer wrote its links straight into the original.
  for (const folder of new Set([...readablePathsIn(to), ...installerLinkFolders()].map(realPath)))
    for (const link of readablePathsIn(folder))
      if ((isInside(realPath(to), folder) || path.basename(link).startsWith('codex')) && isLink(link))
        repoint(link)
}
