import { LimitError } from "@tagmill/tree";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { linkAddress } from "../elements/addresses.js";
import { emojiOf, isVariant, readImage } from "../elements/images.js";
import { type Link, usefulTitle } from "../elements/links.js";
import { formulaOfImage } from "../elements/math.js";
import type { Player } from "../elements/players.js";
import { Kind, Style } from "./content-tree.js";
import type { PartBuilder } from "./part-builder.js";

export interface ContentOptions {
  /** What relative addresses are resolved against; `about:blank` for none. */
  base: string;
  links?: boolean;
  images?: boolean;
}

/** Adds what has an address: links, pictures and players. */
export class LinksAndMedia {
  /** The last picture, if no text has come since. */
  lastImage: { url: string; element: NodeId } | null = null;
  private lastPlayer = "";
  private size = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly options: ContentOptions,
  ) {}

  /** Null if links are left out, or this one leads nowhere safe. */
  link(element: NodeId, href: string): Link | null {
    const url = this.options.links === false || href === "#" ? null : linkAddress(href, this.options.base);
    if (url === null) return null;
    const link = { url, title: usefulTitle(this.store, element) };
    this.count(url.length + link.title.length);
    return link;
  }

  addImage(builder: PartBuilder, element: NodeId): void {
    const { store, options, lastImage } = this;
    const emoji = emojiOf(store, element);
    const formula = formulaOfImage(store, element);
    if (emoji !== null) builder.line.addText(emoji);
    else if (formula !== null) builder.addFormula(formula);
    else if (options.images !== false) {
      const image = readImage(store, element, options.base);
      if (image === null || (lastImage?.url === image.url && isVariant(store, lastImage.element, element))) return;
      this.count(image.url.length + image.alt.length + image.title.length);
      this.lastImage = { url: image.url, element };
      builder.line.addInset({ kind: Kind.Image, image }, builder.line.styles & ~(Style.Code | Style.Keyboard));
    }
  }

  addPlayer({ line }: PartBuilder, player: Player | null): void {
    if (player === null || this.options.links === false || player.url === this.lastPlayer) return;
    const { styles, link } = line;
    this.count(player.url.length);
    this.lastPlayer = player.url;
    line.addSpace();
    line.styles = Style.Illustration;
    line.link = { url: player.url, title: "" };
    line.addText(player.title || player.url);
    line.styles = styles;
    line.link = link;
    line.addSpace();
  }

  /** Repair may copy one long address to very many elements, and a long base goes into each. */
  private count(length: number): void {
    this.size += length;
    const { outputSize } = this.store.limits;
    if (this.size > outputSize) throw new LimitError("outputSize", outputSize);
  }
}
