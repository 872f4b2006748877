/** Prints a Markdown table, ready to paste into docs/. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const all = [header, ...rows].map((row) => row.map(String))
  const widths = header.map((_, column) => Math.max(3, ...all.map((row) => row[column]?.length ?? 0)))
  all.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )
  for (const row of all)
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
  console.log()
}
