import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { CODES } from '../src/guard/findings.ts'
import { exists, read, REPO } from './support/files.ts'

const PAGES = fs.globSync(['*.md', 'docs/*.md'], { cwd: REPO })

/** The anchors that GitHub gives to the headings of a page. */
function anchorsOf(page: string): string[] {
  const headings = read(REPO, page).match(/(?<=^#+ ).*/gm) ?? []
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

test.each(PAGES)('every link in %s leads to a file, and to a heading that it has', (page) => {
  const links = read(REPO, page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#')
    const target = file ? path.join(path.dirname(page), file) : page
    return !exists(REPO, target) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
})

test('every finding has a section with a workflow before and after its fix', () => {
  const sections = read(REPO, 'docs/findings.md').split(/^## /m)
  const explained = Object.keys(CODES).filter((code) =>
    sections.some((section) => section.startsWith(`${code}\n`) && /^Before[^]*^After/m.test(section)),
  )
  expect(explained).toEqual(Object.keys(CODES))
})
