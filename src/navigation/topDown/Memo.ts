/** Keeps one answer for as long as the question stays the same. */
export class Memo<Answer> {
  private last: { question: readonly unknown[]; answer: Answer } | undefined = undefined;

  get(question: readonly unknown[], find: () => Answer): Answer {
    const before = this.last?.question;
    const isSame = before?.length === question.length && before.every((part, i) => part === question[i]);
    if (!isSame) this.last = { question, answer: find() };
    return this.last!.answer;
  }
}
