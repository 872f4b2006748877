// What GitHub's runner makes of a step's output.

export interface Command {
  name: string
  title: string
  text: string
}

/** As in the runner: a line that starts with `::name ...::`, or else holds `##[name]` anywhere. */
export function commandsIn(log: string): Command[] {
  const unescape = (text: string): string => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent)
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+)( .*?)?::(.*)/s.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/s.exec(line)
    const [, name = '', properties = '', text = ''] = match ?? []
    return match
      ? { name, title: unescape(/title=([^,]*)/.exec(properties)?.[1] ?? ''), text: unescape(text) }
      : []
  })
}

/** Parses a GITHUB_ENV, GITHUB_OUTPUT or GITHUB_STATE file. */
export function valuesIn(text: string): Record<string, string> {
  const entries = [...text.matchAll(/^([^\r\n]+?)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)]
  return Object.fromEntries(entries.map(([, name = '', , value = '']) => [name, value]))
}
