/** Remembers the answer for each text, since a log repeats the same URL or example many times. */
export function onceEach(judge: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>()
  return (text) => {
    const answer = answers.get(text) ?? judge(text)
    answers.set(text, answer)
    return answer
  }
}
