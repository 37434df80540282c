/** What the live views of an element's attributes need of it. */
export interface AttributeOwner {
  getAttribute(name: string): string | null;
  getAttributeNames(): string[];
  setAttribute(name: string, value: string): void;
  removeAttribute(name: string): void;
}
