import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE } from "@tagmill/tree/internal";
import type { Block, CutPage } from "../blocks/cut-page.js";
import { HashTable } from "../blocks/hashes.js";
import { wordHashes } from "../blocks/measure-text.js";
import { RunningTotal } from "../blocks/running-total.js";
import { type FirstImpression, HOPELESS } from "./first-impression.js";

const enum Appeal {
  Subscribe = 1,
  Buy,
  Reader,
}

const APPEALS: [Appeal, string][] = [
  [
    Appeal.Subscribe,
    `subscribe subscriber subscribers subscription subscribing trial cancel unlimited billed membership member members
     newsletter inbox log login unlock access reading premium digital journalism renews ad account register
     abo abonnement abonnent abonnenten abonnieren kündbar weiterlesen zugriff zugang anmelden testen abonné abonnés
     abonnez illimité engagement suscríbete suscriptor suscriptores suscripción ilimitado abbonati abbonamento assine
     assinante подписка подписку 订阅 訂閱 会员 會員 付费 登录 开通 会員 購読 有料 登録 放題`,
  ],
  [
    Appeal.Buy,
    `free offer offers discount guarantee guaranteed customers delivery shipping order book buy save today quote deal
     deals discover exclusive limited sale off code obligation call visit try kostenlos gratis angebot rabatt jetzt
     sichern bestellen gratuit offre profitez découvrez oferta descuento 优惠 免费 限时 立即 折扣 包邮 無料 半額 割引 限定 送料`,
  ],
  [
    Appeal.Reader,
    "you your yours our ihr ihre ihren unsere unser vous votre vos nos notre tu tus nuestro nuestra 您的 我们",
  ],
];

function appealTable(): HashTable {
  const table = new HashTable(256);
  for (const [appeal, words] of APPEALS) for (const word of words.split(/\s+/)) table.set(wordHashes(word)[0], appeal);
  return table;
}

export const APPEAL_WORDS: HashTable = appealTable();
const [HREF, REL] = ["href", "rel"].map(knownName);
const TRACKED = /utm_|[/.?&_-](?:click|aff|affiliate|track|promo|campaign|ads?|go|out|redirect)[/.?=_]/;
const TO_ACCOUNT = /subscri|log-?in|sign-?(?:in|up)|regist|checkout|member|\/abo|offer/i;
const WORDS_READ = 40;
/** These keep one word of a short line from counting for too much. */
const SPARE_WORDS = 8;

/** How a run of blocks tries to sell something. No one word or link tells, so the model weighs them together. */
export enum PitchFeature {
  SubscribeWordShare,
  BuyWordShare,
  ReaderWordShare,
  TitleWordShare,
  TrackedLinks,
  AccountLinks,
  Count,
}

function addressOf({ store }: CutPage, { lastLink }: Block): string {
  if (lastLink === NONE) return "";
  return attributeStart(store, lastLink, REL).includes("sponsored") ? "utm_" : attributeStart(store, lastLink, HREF);
}

export class Pitch {
  private readonly wordsRead: RunningTotal;
  /** By `PitchFeature`. */
  private readonly totals: RunningTotal[];

  constructor({ evidence, chanceTotal }: FirstImpression) {
    const { page, title } = evidence.survey;
    const { blocks, words } = page;
    [this.wordsRead, ...this.totals] = RunningTotal.several(blocks.length, PitchFeature.Count + 1);
    const counts = [0, 0, 0, 0];
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index];
      const isRead = chanceTotal.over(index - 2, index + 1) > HOPELESS * 3;
      const end = isRead ? Math.min(block.endWord, block.firstWord + WORDS_READ) : block.firstWord;
      let titleWords = 0;
      counts[Appeal.Subscribe] = counts[Appeal.Buy] = counts[Appeal.Reader] = 0;
      for (let at = block.firstWord; at < end; at++) {
        counts[APPEAL_WORDS.get(words.items[at])]++;
        titleWords += title.count(words.items[at]);
      }
      const address = isRead ? addressOf(page, block) : "";
      this.wordsRead.set(index, end - block.firstWord);
      this.totals[PitchFeature.SubscribeWordShare].set(index, counts[Appeal.Subscribe]);
      this.totals[PitchFeature.BuyWordShare].set(index, counts[Appeal.Buy]);
      this.totals[PitchFeature.ReaderWordShare].set(index, counts[Appeal.Reader]);
      this.totals[PitchFeature.TitleWordShare].set(index, titleWords);
      this.totals[PitchFeature.TrackedLinks].set(index, +(address !== "" && TRACKED.test(address)));
      this.totals[PitchFeature.AccountLinks].set(index, +(address !== "" && TO_ACCOUNT.test(address)));
    }
  }

  hasTrackedLink(first: number, end: number): boolean {
    return this.totals[PitchFeature.TrackedLinks].over(first, end) > 0;
  }

  /** All the appeals of a run, per word; a link that is tracked or leads to an account counts as two. */
  strength(first: number, end: number): number {
    const over = (feature: PitchFeature): number => this.totals[feature].over(first, end);
    const words =
      over(PitchFeature.SubscribeWordShare) + over(PitchFeature.BuyWordShare) + over(PitchFeature.ReaderWordShare) / 2;
    const links = over(PitchFeature.TrackedLinks) + over(PitchFeature.AccountLinks);
    return (words + links * 2) / (this.wordsRead.over(first, end) + SPARE_WORDS);
  }

  write(first: number, end: number, row: Float32Array, at: number): number {
    const words = this.wordsRead.over(first, end) + SPARE_WORDS;
    for (let feature = 0; feature < PitchFeature.Count; feature++) {
      row[at + feature] = this.totals[feature].over(first, end) / (feature < PitchFeature.TrackedLinks ? words : 1);
    }
    return at + PitchFeature.Count;
  }
}
