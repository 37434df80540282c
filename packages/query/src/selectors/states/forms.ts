import { NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder } from "../../facts/document-order.js";
import { elementById } from "../../facts/references.js";
import { nearest, parentElement } from "../../facts/relations.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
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

  constructor(private readonly facts: TreeFacts) {
    const { store } = facts;
    const findForm = nearest(store, parentElement, (element) => facts.tagName(element) === "form");
    const groups = new Map<string, RadioGroup>();
    let root = NONE;
    for (const node of facts.once(documentOrder).nodes) {
      if (store.parent(node) === NONE) root = node;
      const name = facts.tagName(node);
      if (name === "option") this.addOption(node);
      if (name !== "input" && name !== "button" && name !== "select" && name !== "textarea") continue;
      const formId = facts.attribute(node, "form");
      const owner = formId === null ? findForm(node) : this.formById(root, formId);
      if (owner !== NONE) this.owners.set(node, owner);
      if (owner !== NONE && isSubmitButton(facts, node) && !this.defaultButtons.has(owner)) {
        this.defaultButtons.set(owner, node);
      }
      if (typeIfInput(facts, node) === "radio") this.addRadio(node, owner || root, groups);
    }
  }

  isDefaultButton(element: NodeId): boolean {
    return this.defaultButtons.get(this.owners.get(element) ?? NONE) === element;
  }

  isSelected(option: NodeId): boolean {
    const select = this.facts.once(owningSelects)(option);
    if (select === NONE || this.facts.has(select, "multiple")) return this.facts.has(option, "selected");
    return this.chosenOption(select) === option;
  }

  /** Whether a select has a choice other than its placeholder. */
  hasChoice(select: NodeId): boolean {
    const { facts } = this;
    const chosen = this.chosenOption(select);
    if (chosen === NONE) return false;
    if (!this.isDropDown(select) || chosen !== this.choices.get(select)?.first) return true;
    const value = facts.attribute(chosen, "value") ?? facts.store.descendantText(chosen).replace(/[\t\n\f\r ]/g, "");
    return value !== "" || facts.tagName(facts.store.parent(chosen)) === "optgroup";
  }

  private isDropDown(select: NodeId): boolean {
    return (
      !this.facts.has(select, "multiple") && !(Number.parseInt(this.facts.attribute(select, "size") ?? "", 10) > 1)
    );
  }

  private chosenOption(select: NodeId): NodeId {
    const choice = this.choices.get(select);
    return choice ? choice.lastSelected || (this.isDropDown(select) ? choice.firstEnabled : NONE) : NONE;
  }

  private formById(root: NodeId, id: string): NodeId {
    const found = elementById(this.facts, root, id);
    return this.facts.tagName(found) === "form" ? found : NONE;
  }

  private addOption(option: NodeId): void {
    const { facts } = this;
    const select = facts.once(owningSelects)(option);
    const choice = this.choices.get(select) ?? { first: option, firstEnabled: NONE, lastSelected: NONE };
    this.choices.set(select, choice);
    if (!facts.once(disabledOptions)(option)) choice.firstEnabled ||= option;
    if (facts.has(option, "selected")) choice.lastSelected = option;
  }

  private addRadio(radio: NodeId, owner: NodeId, groups: Map<string, RadioGroup>): void {
    const name = this.facts.attribute(radio, "name");
    const key = name ? `${owner} ${name}` : `${radio}`;
    const group = groups.get(key) ?? { checked: NONE, isRequired: false };
    groups.set(key, group);
    this.radioGroups.set(radio, group);
    if (this.facts.has(radio, "checked")) group.checked = radio;
    if (name && this.facts.has(radio, "required")) group.isRequired = true;
  }
}

export function forms(facts: TreeFacts): Forms {
  return new Forms(facts);
}
