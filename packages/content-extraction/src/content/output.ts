import { detach } from "@tagmill/tokenizer/internal";
import { LimitError, type Limits } from "@tagmill/tree";

/** Text that grows no further than the limit on output. */
export class Output {
  private text = "";

  constructor(private readonly limits: Readonly<Limits>) {}

  get isEmpty(): boolean {
    return this.text === "";
  }

  add(text: string): void {
    this.expect(text.length);
    this.text += text;
  }

  /** Refuses at once what is being gathered elsewhere, if it could never be added. */
  expect(length: number): void {
    const { outputSize } = this.limits;
    if (this.text.length + length > outputSize) throw new LimitError("outputSize", outputSize);
  }

  result(): string {
    return detach(this.text);
  }
}
