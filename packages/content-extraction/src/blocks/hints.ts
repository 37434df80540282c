import { HashTable, hashOf } from "./hashes.js";

/** What a word in a class, id or role usually says of its element. */
export const enum Hint {
  Navigation = 1 << 0,
  Footer = 1 << 1,
  Sidebar = 1 << 2,
  Comments = 1 << 3,
  Related = 1 << 4,
  Sharing = 1 << 5,
  Advert = 1 << 6,
  Dialog = 1 << 7,
  Signup = 1 << 8,
  Byline = 1 << 9,
  Caption = 1 << 10,
  Header = 1 << 11,
  Content = 1 << 12,
  Article = 1 << 13,
  Lead = 1 << 14,
  Product = 1 << 15,
  Forum = 1 << 16,
  Card = 1 << 17,
  Disclosure = 1 << 18,
  Review = 1 << 19,
  Manual = 1 << 20,
  Unseen = 1 << 21,
  Callout = 1 << 22,
  Quotation = 1 << 23,
  Ingredients = 1 << 24,
  Signature = 1 << 25,
  Clutter = Navigation | Footer | Sidebar | Comments | Related | Sharing | Advert | Dialog | Signup,
}

const WORDS: [Hint, string][] = [
  [
    Hint.Navigation,
    `nav navbar navigation navi menu menus submenu megamenu breadcrumb breadcrumbs crumb crumbs pagination pager toc
     toolbar topbar subnav sitemap filter filters facet facets`,
  ],
  [Hint.Footer, "footer foot contentinfo copyright colophon disclaimer legal"],
  [Hint.Sidebar, "sidebar aside side rail complementary sidebox secondary"],
  [Hint.Comments, "comment comments commentlist respond kommentar kommentare commentaires comentarios cmt pinglun"],
  [
    Hint.Related,
    `related recommended recommend recommendations recommendation popular trending recent latest similar teaser teasers
     recirculation recirc upsell upsells readmore prev previous next ranking hot`,
  ],
  [Hint.Sharing, "share sharing shares social socials follow sociable bookmark print"],
  [
    Hint.Advert,
    "ad ads adv advert adverts advertisement advertising sponsor sponsored promo promotion promoted advertorial werbung anzeige",
  ],
  [Hint.Dialog, "modal dialog alertdialog popup overlay cookie cookies consent gdpr drawer tooltip popover offcanvas"],
  [
    Hint.Signup,
    "newsletter subscribe subscription signup login signin register cta paywall regwall barrier donate optin",
  ],
  [Hint.Byline, "byline author authors bio meta date time timestamp dateline published tags postmeta"],
  [Hint.Byline | Hint.Signature, "signature signatures"],
  [Hint.Caption, "caption figcaption credit credits figure gallery photo slideshow"],
  [Hint.Header, "header masthead banner hero"],
  [Hint.Content, "content main text body prose richtext rte wysiwyg markdown txt detail"],
  [Hint.Article, "article articlebody entry story post blog hentry"],
  [Hint.Lead, "lead lede standfirst intro summary excerpt subtitle subheadline dek abstract chapo description"],
  [Hint.Product, "product products price sku cart spec specs specification specifications collection"],
  [Hint.Forum, "forum forums thread topic message reply replies answer postbody postbit posts discussion floor"],
  [Hint.Card, "card cards tile item listing result results grid"],
  [Hint.Disclosure, "accordion collapse collapsible tab tabs tabpanel pane faq faqs toggle expandable spoiler panel"],
  [Hint.Review, "review reviews testimonial testimonials rating"],
  [Hint.Manual, "docs doc documentation highlight api reference"],
  [Hint.Unseen, "hidden hide none sr invisible visuallyhidden screen offscreen blind"],
  [
    Hint.Callout,
    `note notes admonition callout warning tip caution important danger hint footnote footnotes endnote endnotes sidenote
     seealso deprecated`,
  ],
  [Hint.Quotation, "tweet toot embed embedded quote quoted"],
  [Hint.Ingredients, "ingredient ingredients zutaten ingredientes ingredienti"],
];

function hintTable(): HashTable {
  const table = new HashTable(512);
  for (const [hint, words] of WORDS) for (const word of words.split(/\s+/)) table.set(hashOf(word), hint);
  return table;
}

export const HINTS: HashTable = hintTable();
