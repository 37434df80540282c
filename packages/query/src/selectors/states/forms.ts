import { NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder } from "../../page/document-order.js";
import type { Page } from "../../page/page.js";
import { elementById } from "../../page/references.js";
import { nearest, parentElement } from "../../page/relations.js";
import { disabledOptions, isSubmitButton, owningSelects, typeIfInput } from "./controls.js";

interface RadioGroup {
  checked: NodeId;
  isRequired: boolean;
}

interface Choice {
  first: NodeId;
  firstEnabled: NodeId;
  lastSelected: NodeId;
}

/** The states that one control takes from others: radio groups, chosen options, and a form's default button. */
export class Forms {
  /** The form of each input, button, select and textarea that has one. */
  readonly owners = new Map<NodeId, NodeId>();
  readonly radioGroups = new Map<NodeId, RadioGroup>();
  private readonly defaultButtons = new Map<NodeId, NodeId>();
  private readonly choices = new Map<NodeId, Choice>();

  constructor(private readonly page: Page) {
    const { store } = page;
    const findForm = nearest(store, parentElement, (element) => page.tagName(element) === "form");
    const groups = new Map<string, RadioGroup>();
    let root = NONE;
    for (const node of page.once(documentOrder).nodes) {
      if (store.parent(node) === NONE) root = node;
      const name = page.tagName(node);
      if (name === "option") this.addOption(node);
      if (name !== "input" && name !== "button" && name !== "select" && name !== "textarea") continue;
      const formId = page.attribute(node, "form");
      const owner = formId === null ? findForm(node) : this.formById(root, formId);
      if (owner !== NONE) this.owners.set(node, owner);
      if (owner !== NONE && isSubmitButton(page, node) && !this.defaultButtons.has(owner)) {
        this.defaultButtons.set(owner, node);
      }
      if (typeIfInput(page, node) === "radio") this.addRadio(node, owner || root, groups);
    }
  }

  isDefaultButton(element: NodeId): boolean {
    return this.defaultButtons.get(this.owners.get(element) ?? NONE) === element;
  }

  isSelected(option: NodeId): boolean {
    const select = this.page.once(owningSelects)(option);
    if (select === NONE || this.page.has(select, "multiple")) return this.page.has(option, "selected");
    return this.chosenOption(select) === option;
  }

  /** Whether a select has a choice other than its placeholder. */
  hasChoice(select: NodeId): boolean {
    const { page } = this;
    const chosen = this.chosenOption(select);
    if (chosen === NONE) return false;
    if (!this.isDropDown(select) || chosen !== this.choices.get(select)?.first) return true;
    const value = page.attribute(chosen, "value") ?? page.store.descendantText(chosen).replace(/[\t\n\f\r ]/g, "");
    return value !== "" || page.tagName(page.store.parent(chosen)) === "optgroup";
  }

  private isDropDown(select: NodeId): boolean {
    return !this.page.has(select, "multiple") && !(Number.parseInt(this.page.attribute(select, "size") ?? "", 10) > 1);
  }

  private chosenOption(select: NodeId): NodeId {
    const choice = this.choices.get(select);
    return choice ? choice.lastSelected || (this.isDropDown(select) ? choice.firstEnabled : NONE) : NONE;
  }

  private formById(root: NodeId, id: string): NodeId {
    const found = elementById(this.page, root, id);
    return this.page.tagName(found) === "form" ? found : NONE;
  }

  private addOption(option: NodeId): void {
    const { page } = this;
    const select = page.once(owningSelects)(option);
    const choice = this.choices.get(select) ?? { first: option, firstEnabled: NONE, lastSelected: NONE };
    this.choices.set(select, choice);
    if (!page.once(disabledOptions)(option)) choice.firstEnabled ||= option;
    if (page.has(option, "selected")) choice.lastSelected = option;
  }

  private addRadio(radio: NodeId, owner: NodeId, groups: Map<string, RadioGroup>): void {
    const name = this.page.attribute(radio, "name");
    const key = name ? `${owner} ${name}` : `${radio}`;
    const group = groups.get(key) ?? { checked: NONE, isRequired: false };
    groups.set(key, group);
    this.radioGroups.set(radio, group);
    if (this.page.has(radio, "checked")) group.checked = radio;
    if (name && this.page.has(radio, "required")) group.isRequired = true;
  }
}

export function forms(page: Page): Forms {
  return new Forms(page);
}
