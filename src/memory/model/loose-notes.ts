// Any folder of Markdown is a memory. Its files outside the notes folder are loose notes, which are for the prompt only.
import { isBookkeeping, isProduct, isPrunedElsewhere, NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { filter, foldersOf, type Files } from './file-map.ts'
import { RECORDS } from './layout.ts'

const MARKDOWN = /\.(md|markdown|mdx|mdc)$/i
const HIDDEN = /(^|\/)(\.|node_modules\/|__MACOSX\/)/
const README_OR_LICENCE = /(^|\/)(readme([._-][a-z]{2}([_-]\w{2,4})?)?|(un)?licen[cs]e|copying)\.\w+$/i
/** In capitals these are about the repository, whereas `changelog.md` or `security.md` can be a note. */
const ABOUT_THE_REPOSITORY = /^(CONTRIBUTING|CHANGELOG|CODE_OF_CONDUCT|LICEN[CS]E-[^/]+)\.\w+$/
/** The instructions and resources of Codex's extensions. */
const OF_AN_EXTENSION = /^extensions\/[^/]+\/(instructions\.md$|resources\/)/

export function looseNotesIn(files: Files): Files {
  // Other tools keep a MEMORY.md in each subfolder. Only a summary beside it shows that a subfolder is a store of Codex.
  const isInStore = (name: string): boolean =>
    foldersOf(name).some(
      (folder) => files.has(`${folder}/${SUMMARY}`) && isGenerated(name.slice(folder.length + 1)),
    )
  return filter(files, (_, name) => isLooseNoteName(name) && !isInStore(name))
}

export function isLooseNoteName(name: string): boolean {
  return (
    !name.startsWith(`${NOTES_FOLDER}/`) &&
    MARKDOWN.test(name) &&
    !isGenerated(name) &&
    ![HIDDEN, README_OR_LICENCE, ABOUT_THE_REPOSITORY].some((pattern) => pattern.test(name))
  )
}

function isGenerated(name: string): boolean {
  return (
    isProduct(name) ||
    isPrunedElsewhere(name) ||
    isBookkeeping(name) ||
    name.startsWith(`${RECORDS}/`) ||
    OF_AN_EXTENSION.test(name)
  )
}
